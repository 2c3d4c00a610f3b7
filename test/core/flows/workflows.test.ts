// biome-ignore-all lint/suspicious/noTemplateCurlyInString: a flow's expressions look like templates
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { verbatim, word } from "../../../core/contract/message.ts";
import type { Planner, TaskBrief } from "../../../core/contract/planner.ts";
import { loadFlowText } from "../../../core/flows/load/flow.ts";
import { refusalWords } from "../../../core/wording/queue.ts";
import { ManualClock } from "../../support/clock.ts";
import { SHOP } from "../../support/flow-app.ts";
import { startFlows } from "../../support/flows.ts";

const briefs: TaskBrief[] = [];
const model: Planner = {
  async next({ task }) {
    briefs.push({ ...task });
    if (/impossible|broken/.test(task.request)) return { kind: "fail", cause: verbatim("It is not so.") };
    return {
      kind: "finish",
      summary: verbatim("Done"),
      output: { answer: "42" },
      evidence: { steps: [], note: verbatim("Seen") },
    };
  },
};
const agent = { kind: "agent", name: "bot" } as const;

let flows: Awaited<ReturnType<typeof startFlows>>;
beforeAll(async () => {
  flows = await startFlows({ model });
});
afterAll(() => flows.close());

describe("grants", () => {
  const WIFI = "- tool: {name: wifi_set, input: {enabled: '${ON}'}}";

  test("the person's flow runs any standard command unasked", async () => {
    const { steps } = await flows.pass("- launchApp: {clearState: true}\n- tapOn: Pay now", { unattended: true });
    expect(steps.map(({ risk }) => risk)).toEqual(["destructive", "external"]);
  });

  test("a tool step needs its own grant, and with nobody to ask names the flag", async () => {
    const options = { env: { ON: "false" }, unattended: true };
    expect((await flows.run(WIFI, options)).summary).toContain("--allow change");
    expect(flows.virtual.wifi.enabled).toBe(true);
    await flows.pass(WIFI, { ...options, grants: [{ risks: ["change"] }] });
    expect(flows.virtual.wifi.enabled).toBe(false);
  });

  test("an agent's flow asks before it reads an app, and before it pays", async () => {
    await flows.pass("- launchApp");
    const waiting = await flows.run("- copyTextFrom: {id: greeting}\n- tapOn: Pay now", { principal: agent });
    expect(flows.bench.approval(waiting).causes).toEqual(["app"]);
    expect(JSON.stringify(waiting.steps)).not.toContain("Welcome");
    expect(flows.bench.approval(waiting).prepared.preview.app).toBe(SHOP);
    flows.bench.queue.close(waiting.id);
    const paying = await flows.run("- tapOn: Pay now", { principal: agent });
    expect(flows.bench.approval(paying).risk).toBe("external");
    expect(flows.virtual.tasks.top.values.paid).toBeUndefined();
    await flows.restart();
    expect((await flows.bench.approve(paying)).status).toBe("completed");
    expect(flows.virtual.tasks.top.values.paid).toBe("1");
  });

  test("the flow's own tools are nobody else's", async () => {
    expect((await flows.run("- tool: ${'flow_evidence'}")).summary).toContain("There is no tool flow_evidence");
    const direct = await flows.bench.call("flow_evidence", { logcat: true });
    expect(direct.summary?.key).toBe(refusalWords.noTool({ tool: "" }).key);
  });
});

describe("workflows", () => {
  test("parameters, a tool's output and an agent's answer become outputs", async () => {
    const commands = `
- tool: {name: battery_get, saveAs: battery}
- agent: {request: "Tell \${WHO} it is \${output.battery.percent}", check: It was told, saveAs: reply}`;
    const header = "params: {WHO: {description: A name}, GREETING: Hi}\noutputs: {said: '${GREETING} ${output.reply}'}";
    expect((await flows.run(commands, { header })).summary).toContain("The parameter WHO needs a value.");
    const { result } = await flows.pass(commands, { header, env: { WHO: "Ani" } });
    expect(result.outputs).toEqual({ said: "Hi 42" });
    expect(briefs.at(-1)).toMatchObject({
      request: `Tell Ani it is ${flows.virtual.battery.level}`,
      input: { check: "It was told", sources: [{ kind: "workflow" }], said: expect.arrayContaining(["Ani"]) },
    });
  });

  test("the manual's examples run", async () => {
    const manual = readFileSync(new URL("../../../docs/flows.md", import.meta.url), "utf8");
    const [notes, quiet] = Array.from(manual.matchAll(/```yaml\n(.*?)```/gs), ([, text = ""]) => text);
    const start = async (text = "") => {
      const { bundle } = await loadFlowText(text.replace("minutes: 5", "minutes: 0"), "example.yaml");
      const grants = [{ flowCommands: true as const, risks: ["change" as const] }];
      return flows.outcome(flows.bench.create({ planner: "flow", input: { bundle }, grants }));
    };
    expect((await start(notes)).summary).toBe("example passed: 5 commands.");
    const { result } = await flows.outcome(await flows.bench.approve(await start(quiet)));
    expect([result.outputs, flows.virtual.dnd.mode]).toEqual([{ battery: flows.virtual.battery.level }, "priority"]);
  });

  test("the AI commands ask the model, and only warn unless told otherwise", async () => {
    const { result } = await flows.run(`
- assertWithAI: impossible
- assertNoDefectsWithAI
- extractTextWithAI: the total
- assertTrue: \${aiOutput === "42"}
- assertWithAI: {assertion: impossible, optional: false}`);
    expect(result.commands.map(({ status }) => status)).toEqual(["warned", "warned", "passed", "passed", "failed"]);
  });

  test("a gate survives a restart and an edit, and nothing before it runs twice", async () => {
    const waiting = await flows.run("- launchApp\n- tapOn: Add\n- approve: Go on?\n- tapOn: Add");
    expect([waiting.status, waiting.result.status]).toEqual(["waiting_approval", "running"]);
    await flows.pass("- clearKeychain");
    await flows.restart();
    const { result } = await flows.outcome(await flows.bench.approve(waiting));
    expect(result.commands.map(({ status }) => status)).toEqual(Array(4).fill("passed"));
    expect(flows.virtual.tasks.top.values.count).toBe("2");
  });

  test("a stopped flow says what is left, and resumes where it was", async () => {
    await flows.pass("- launchApp");
    const { id } = await flows.start("- tapOn: Add\n- assertVisible: Step 0\n- tapOn: Next");
    await flows.bench.until(() => flows.bench.steps({ id }).length === 2);
    flows.bench.queue.stop(id);
    const stopped = await flows.outcome({ id });
    expect(stopped.lines).toEqual(['passed tapOn "Add"', 'running assertVisible "Step 0"']);
    expect(stopped.task.stop?.remaining).toEqual([{ tool: "tapOn", input: { at: "flow.yaml:6" } }]);
    flows.virtual.tasks.top.open(".Steps");
    flows.bench.queue.resume(id);
    expect((await flows.outcome({ id })).status).toBe("completed");
    expect(flows.virtual.tasks.stackOf(SHOP).map(({ values }) => values)).toEqual([{ count: "1" }, { step: "1" }]);
  });

  test("a wait keeps its end through a restart and a reply", async () => {
    const clock = new ManualClock();
    const timed = await startFlows({ clock });
    onTestFinished(() => timed.close());
    const { id } = await timed.start("- wait: {minutes: 30}\n- clearKeychain");
    const waits = () => timed.bench.until(() => timed.bench.queue.task(id).wait?.kind === "timer");
    await waits();
    const { wakeAt } = timed.bench.queue.task(id);
    await clock.advance(20 * 60_000);
    await timed.restart();
    timed.bench.queue.reply(id, "hurry");
    await waits();
    expect(timed.bench.queue.task(id).wakeAt).toBe(wakeAt);
    await clock.advance(10 * 60_000);
    expect((await timed.outcome({ id })).result.commands[0]).toMatchObject({
      status: "passed",
      durationMs: 30 * 60_000,
    });
  });
});

describe("secrets", () => {
  const signIn = (typed: string) => `
- launchApp
- tapOn: Login
- tapOn: User
- inputText: ani
- tapOn: Password
- inputText: ${typed}
- pressKey: Enter
- tapOn: Show
`;

  test.each([
    ["a variable", "${WORD}", 'tiger "9"', ""],
    ["the flow's own text", `'tiger "9"'`, 'tiger "9"', ""],
    ["a stored secret", "{secret: tiger}", "secret-of-tiger", ""],
    ["a secret parameter", "${tiger}", "secret-of-tiger", "params: {tiger: {secret: true}}"],
  ])("%s typed as a password is in no step, record or result", async (_kind, typed, value, header) => {
    const commands = `${signIn(typed)}- extendedWaitUntil: {visible: Nothing, timeout: 0}`;
    const { entries, steps, task, result } = await flows.run(commands, { header, env: { WORD: value } });
    expect(flows.virtual.tasks.top.values.password).toBe(value);
    expect(result.failure?.logcat).toContain("sign-in ani ••••••");
    expect(JSON.stringify([entries, steps, task])).not.toMatch(/tiger \W*9|secret-of-tiger/);
  });

  test.each(["example", "launchApp", "Login"])(
    "a password that is also a word of the flow, %s, breaks nothing",
    async (PASSWORD) => {
      const header = "outputs: {key: '${PASSWORD}'}";
      const commands = "- launchApp: {arguments: {type: '${PASSWORD}'}}\n- tapOn: Login\n- assertVisible: Sign in";
      const { result, steps } = await flows.pass(commands, { header, env: { PASSWORD } });
      expect(flows.virtual.tasks.stackOf(SHOP)[0]?.intent.extras).toEqual({ type: PASSWORD });
      expect([result.outputs, steps[0]?.call.input.extras]).toEqual([{ key: "••••••" }, { type: "••••••" }]);
    },
  );

  test.each([
    ["a variable", "${WORD}"],
    ["a stored secret", "{secret: tiger}"],
  ])(
    "%s that the app shows is covered in reports and in the file, which then serves as a reference",
    async (_kind, typed) => {
      const commands = `${signIn(typed)}- takeScreenshot: shown\n- assertScreenshot: {path: shown, thresholdPercentage: 99.5}\n- assertTrue: false`;
      const { result } = await flows.run(commands, { env: { WORD: "tiger-99" }, outputFolder: flows.folder });
      const shot = result.commands.at(-3);
      expect(result.failure?.label).toContain("assertTrue");
      const attached = (id = "") => flows.bench.store.attachments.get(id)?.bytes;
      async function isBlank(image: Buffer | string | undefined, label: string) {
        const { left, top, right, bottom } = flows.virtual.ui.find(label).bounds;
        const inside = { left: left + 16, top: top + 16, width: right - left - 32, height: bottom - top - 32 };
        const piece = await sharp(image).resize(flows.virtual.display.size).extract(inside).png().toBuffer();
        return (await sharp(piece).stats()).channels[0].stdev < 1;
      }
      const { password } = flows.virtual.tasks.top.values;
      for (const image of [
        attached(shot?.attachments?.[0]?.id),
        attached(result.failure?.screenshot?.id),
        shot?.files?.[0],
      ]) {
        expect([await isBlank(image, password), await isBlank(image, "ani")]).toEqual([true, false]);
      }
    },
  );

  test("a stored secret that a tool step has typed is covered too", async () => {
    const own = await startFlows();
    onTestFinished(own.close);
    const typed = "- launchApp\n- tapOn: Login\n- tapOn: User\n- tool: {name: screen_type, input: {secret: tiger}}\n";
    await own.pass(`${typed}- takeScreenshot: {path: field, cropOn: {id: user}}`, {
      outputFolder: own.folder,
      grants: [{ flowCommands: true }, { risks: ["change", "private"] }],
    });
    const { channels } = await sharp(join(own.folder, "field.png")).stats();
    expect(channels[0].stdev).toBeLessThan(1);
  });

  test("a reference that shows the secret, as another tool would take it, still matches", async () => {
    const shown = (typed: string) => `- launchApp\n- tapOn: Login\n- tapOn: User\n- inputText: ${typed}\n`;
    const picture = "{path: plain, cropOn: {id: user}";
    const outputFolder = flows.folder;
    await flows.pass(`${shown("otter-77")}- takeScreenshot: ${picture}}`, { outputFolder });
    const compared = `${shown("${TOKEN}")}- assertScreenshot: ${picture}, thresholdPercentage: 100}`;
    expect((await flows.run(compared, { outputFolder, env: { TOKEN: "otter-77" } })).status).toBe("completed");
  });

  test.each([
    ["given", "${PASSWORD}", { PASSWORD: "tiger-99" }, "startRecording"],
    ["typed", "tiger-99", {}, "stopRecording"],
    ["stored", "{secret: tiger}", {}, "stopRecording"],
    ["allowed", "${PASSWORD}", { PASSWORD: "tiger-99", ANTREAN_RECORD_SECRETS: "true" }, undefined],
  ])("a recording with a secret is kept only on request: %s", async (name, typed, env, warner) => {
    flows.virtual.delays.gesturesTakeTime = true;
    onTestFinished(() => {
      flows.virtual.delays.gesturesTakeTime = false;
    });
    const { result } = await flows.pass(`- startRecording: ${name}${signIn(typed)}`, {
      env,
      outputFolder: flows.folder,
    });
    expect(existsSync(join(flows.folder, `${name}.mp4`))).toBe(!warner);
    expect(result.commands.flatMap(({ attachments = [] }) => attachments)).toEqual([]);
    expect(await flows.virtual.files.exists("/data/local/tmp/antrean-flow.mp4")).toBe(false);
    const warned = result.commands.filter(({ status }) => status === "warned");
    expect(warned.map(({ command, cause }) => [command, cause && word(cause)])).toEqual(
      warner ? [[warner, expect.stringContaining("ANTREAN_RECORD_SECRETS")]] : [],
    );
  });

  test("a secret can still be asserted on, copied and pasted", async () => {
    const commands = `${signIn("${PASSWORD}")}- assertVisible: \${PASSWORD}\n- copyTextFrom: {id: password}\n- tapOn: {id: user}\n- pasteText`;
    const { entries, steps } = await flows.pass(commands, { env: { PASSWORD: "tiger-99" } });
    expect(flows.virtual.tasks.top.values.user).toBe("anitiger-99");
    expect(JSON.stringify([entries, steps])).not.toContain("tiger-99");
  });

  test.each([
    ["- agent: Sign in with ${PASSWORD}", "would write a secret into the trail"],
    ["- tool: {name: screen_type, input: {text: '${PASSWORD}'}}", "would write a secret into the trail"],
    ["- openLink: shop://${secret('a')}", "can only be typed"],
  ])("%s is refused", async (commands, cause) => {
    const { summary, entries } = await flows.run(commands, { env: { PASSWORD: "tiger-99" } });
    expect(summary).toContain(cause);
    expect(JSON.stringify(entries)).not.toContain("tiger-99");
  });
});
