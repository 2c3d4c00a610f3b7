import { afterAll, afterEach, expect, test } from "vitest";
import type { Api } from "../../../../app/api/contract.ts";
import { isActive } from "../../../../app/api/vocabulary.ts";
import { runScorecard } from "../../../../app/host/scorecard/scorecard.ts";
import { chooseSubject } from "../../../../app/host/scorecard/subject.ts";
import { VirtualPhone } from "../../../../device/virtual/phone.ts";
import { startTestHost } from "../../../support/host.ts";

const running = await startTestHost();
const { phone } = running;
const { api, services } = running.host;
afterAll(() => running.close());

const zenMode = async () => String((await phone.shell.exec("settings get global zen_mode")).stdout).trim();

afterEach(async () => {
  expect((await api.tasks.list({ limit: 1000 })).filter(({ status }) => isActive(status))).toEqual([]);
});

test.for(["priority", "none", "off"])("passes from Do Not Disturb %s, and puts that back", async (mode) => {
  await phone.shell.exec(`cmd notification set_dnd ${mode}`);
  const before = await zenMode();
  const report = await api.scorecard.run({});
  expect(report.checks.filter(({ passed }) => !passed)).toEqual([]);
  expect([report.passed, report.checks.length, await zenMode()]).toEqual([true, 7, before]);
});

test("passes on Android 9, which has no command for Do Not Disturb", async ({ onTestFinished }) => {
  const old = await startTestHost({ phones: [{ profile: "api28" }] });
  onTestFinished(() => old.close());
  expect((await old.api.scorecard.run({})).checks.filter(({ passed }) => !passed)).toEqual([]);
});

test("keeps off a setting that has a timed restore or a standing rule", async () => {
  const timed = await api.tasks.call({ tool: "dnd_set", input: { mode: "alarms", minutes: 30 }, allow: ["change"] });
  expect(await api.scorecard.plan({})).toMatchObject({ setting: "Brightness" });
  expect((await api.scorecard.run({})).passed).toBe(true);
  const asked = await api.tasks.call({ tool: "brightness_set", input: { percent: 90 } });
  await api.approvals.approve({ approval: asked.approval.id, scope: "always" });
  expect(await api.scorecard.plan({})).toMatchObject({ setting: "Media volume" });
  expect((await api.scorecard.run({})).passed).toBe(true);
  expect((await api.restores.runNow({ restore: timed.restores[0].id })).status).toBe("completed");
  await api.rules.revoke({ rule: (await api.rules.list())[0].id });
});

test("a real phone is not touched without consent", async ({ onTestFinished }) => {
  const real = new VirtualPhone();
  real.props.values.set("ro.hardware", "qcom");
  const other = await startTestHost({ phones: [real] });
  onTestFinished(() => other.close());
  await expect(other.api.scorecard.run({})).rejects.toThrow(/--yes/);
  expect(real.ran("cmd notification")).toEqual([]);
  expect((await other.api.scorecard.run({ confirmed: true })).passed).toBe(true);
});

type Flaw = { tasks?: Partial<Api["tasks"]>; approvals?: Partial<Api["approvals"]> };

/** The real API, but for the operations that the flaw replaces. */
function flawed(flaw: Flaw): Api {
  const area = (name) => new Proxy({}, { get: (_, operation) => flaw[name]?.[operation] ?? api[name][operation] });
  return new Proxy({}, { get: (_, name) => area(name) }) as Api;
}

const waiting = () => api.tasks.list({ statuses: ["waiting_approval"] });
const firstCards = new Map();

const flaws: [check: string, what: string, Flaw][] = [
  ["conversation", "a conversation lists another's tasks", { tasks: { list: () => api.tasks.list({}) } }],
  [
    "statuses",
    "a stop reads as a failure",
    { tasks: { stop: async (input) => ({ ...(await api.tasks.stop(input)), status: "failed" }) } },
  ],
  [
    "card",
    "the card names only the tool",
    {
      tasks: {
        async call(input) {
          const task = await api.tasks.call(input);
          return { ...task, approval: task.approval && { ...task.approval, effect: task.approval.tool } };
        },
      },
    },
  ],
  ["card", "a change runs unasked", { tasks: { call: (input) => api.tasks.call({ ...input, allow: ["change"] }) } }],
  [
    "independent",
    "B stands in A's line",
    {
      tasks: { call: (input) => api.tasks.call({ ...input, conversation: input.conversation?.replace(" B ", " A ") }) },
    },
  ],
  [
    "independent",
    "one approval serves every conversation",
    {
      approvals: {
        async approve(input) {
          const task = await api.approvals.approve(input);
          for (const other of await waiting()) await api.approvals.approve({ approval: other.approval.id });
          return task;
        },
      },
    },
  ],
  [
    "reread",
    "a resumed task shows the state that it read at first",
    {
      tasks: {
        async stop(input) {
          firstCards.set(input.task, (await api.tasks.get(input)).approval);
          return api.tasks.stop(input);
        },
        async resume(input) {
          const task = await api.tasks.resume(input);
          return { ...task, approval: { ...firstCards.get(task.id), id: task.approval.id } };
        },
      },
    },
  ],
  [
    "stop",
    "stop halts everything",
    {
      tasks: {
        async stop(input) {
          services.queue.stopAll();
          return api.tasks.wait(input);
        },
      },
    },
  ],
  [
    "disturbance",
    "an outdated approval still acts",
    {
      approvals: {
        async approve(input) {
          const task = await api.approvals.approve(input);
          return task.approval ? api.approvals.approve({ approval: task.approval.id }) : task;
        },
      },
    },
  ],
];

test.for(flaws)("%s fails when %s, and the phone is still put back", async ([check, , flaw]) => {
  const before = await zenMode();
  const report = await runScorecard(flawed(flaw), await chooseSubject(api, phone.serial));
  expect(report.checks.find(({ id }) => id === check)?.passed).toBe(false);
  expect([report.passed, report.restored.passed, await zenMode()]).toEqual([false, true, before]);
});

test("a phone that cannot be put back fails the scorecard", async () => {
  const subject = await chooseSubject(api, phone.serial);
  await phone.shell.exec("cmd notification set_dnd alarms");
  const refusal = phone.faults.inject({
    on: "cmd notification set_dnd off",
    kind: "refuse",
    stderr: "no",
    exitCode: 1,
    times: 99,
  });
  const report = await runScorecard(api, subject);
  refusal.release();
  expect([report.passed, report.restored.passed]).toEqual([false, false]);
});
