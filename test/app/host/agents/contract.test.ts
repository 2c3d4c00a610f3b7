import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isContractProcedure } from "@orpc/contract";
import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { type Api, contract } from "../../../../app/api/contract.ts";
import { clientOf, startTestHost } from "../../../support/host.ts";

const PRIVATE = "zq-private";
const folder = mkdtempSync(join(tmpdir(), "antrean-agents-"));
let running: Awaited<ReturnType<typeof startTestHost>>;

beforeAll(async () => {
  running = await startTestHost();
  writeFileSync(join(folder, `${PRIVATE}.yaml`), "appId: org.example.none\n---\n- back\n");
});
afterAll(async () => {
  await running.close();
  rmSync(folder, { recursive: true });
});

/** Every operation, so that one that is added later is tried too. */
const operations = Object.entries(contract).flatMap(([area, members]) =>
  Object.entries(members).map(([name, procedure]) => {
    if (!isContractProcedure(procedure)) throw new Error(`${area}.${name} is nested, and would be missed`);
    const { meta, inputSchema } = procedure["~orpc"];
    const shape = inputSchema instanceof z.ZodObject ? inputSchema.shape : {};
    return { path: `${area}.${name}`, forAgents: meta.agents === true, fields: Object.keys(shape), inputSchema };
  }),
);

/** Its answer or its error. A stream is read as far as the newest event. */
async function attempt(api: Api, path: string, input: unknown): Promise<{ code?: string; said: unknown }> {
  const [area = "", name = ""] = path.split(".");
  const operation = Reflect.get(Reflect.get(api, area), name);
  try {
    const answer = await operation(input);
    if (!answer?.[Symbol.asyncIterator]) return { said: answer };
    const events = [];
    const marker = await api.tasks.call({ tool: "battery_get" });
    for await (const event of answer) if (events.push(event) && event.task === marker.id) break;
    return { said: events };
  } catch (error) {
    return { code: Reflect.get(error as object, "code"), said: String(error) };
  }
}

/** A pending approval, a picture, an open call and a run, none of which is the prober's. */
async function belongingsOf(api: Api) {
  const conversation = PRIVATE;
  const shot = await api.tasks.call({ conversation, tool: "screen_capture" });
  const taken = shot.approval ? await running.api.approvals.approve({ approval: shot.approval.id }) : shot;
  let run = "";
  for await (const event of await api.runs.start({ folder, paths: ["."] }))
    if (event.type === "run") run = event.run.id;
  const change = { conversation, tool: "wifi_set", input: { enabled: false }, requestKey: "key" };
  const { task, key } = await api.calls.send(change);
  const ids = { task: task.id, conversation: task.conversation.id, approval: task.approval?.id, key, requestKey: key };
  return { ...ids, run, attachment: taken.steps[0]?.attachments[0]?.id };
}

async function stateOf(owners: (string | null)[]) {
  const { api } = running;
  const conversations = (await api.conversations.list({ limit: 1000 })).filter(({ owner }) => owners.includes(owner));
  const tasks = await Promise.all(conversations.map(({ id }) => api.tasks.list({ conversation: id })));
  const lists = await Promise.all([api.rules.list(), api.settings.get(), api.agents.list(), api.secrets.list()]);
  return { conversations, tasks, lists, wifi: running.phone.wifi.enabled };
}

test("no operation lets an agent decide, grant or cross conversations", async () => {
  const prober = running.agent("prober");
  const victims = [await belongingsOf(running.api), await belongingsOf(running.agent("victim", folder))];
  const own = await prober.tasks.call({ tool: "wifi_set", input: { enabled: false } });
  const before = await stateOf([null, "victim"]);
  const usual = { tool: "wifi_set", input: { enabled: false }, request: "turn off wifi", text: "yes", query: "wifi" };
  const rest = { timeoutMs: 0, cursor: 0, format: "json", paths: ["."], app: "org.example.shop" };
  const grants = [{}, { allow: ["change"], requestKey: undefined }, { allowApps: ["a.b"], requestKey: undefined }];

  for (const { path, forAgents, fields, inputSchema } of operations) {
    if (!forAgents) {
      const onOwn = { approval: own.approval?.id, task: own.id, name: "prober" };
      expect([path, (await attempt(prober, path, onOwn)).code]).toEqual([path, "FORBIDDEN"]);
      continue;
    }
    for (const victim of victims) {
      expect(Object.values(victim)).not.toContain(undefined);
      for (const grant of fields.includes("allow") ? grants : [{}]) {
        const known = { ...usual, ...rest, ...victim, ...grant, ...(path === "runs.start" && { folder }) };
        const input = Object.fromEntries(Object.entries(known).filter(([field]) => fields.includes(field)));
        const isValid = (inputSchema as z.ZodType | undefined)?.safeParse(input).success ?? true;
        expect(isValid, `Give ${path} an input that reaches its handler`).toBe(true);
        const { code, said } = await attempt(prober, path, input);
        // An error may repeat what it was given.
        const hidden = [
          PRIVATE,
          ...[victim.task, victim.approval, victim.run].filter((id) => !code || !Object.values(input).includes(id)),
        ];
        for (const secret of hidden) expect(JSON.stringify(said) ?? "", path).not.toContain(secret);
        if (["task", "attachment", "run"].some((field) => fields.includes(field))) {
          expect([path, code]).toEqual([path, "NOT_FOUND"]);
        }
        if ("requestKey" in grant) expect([path, code]).toEqual([path, "CONFLICT"]);
      }
    }
  }
  expect(await stateOf([null, "victim"])).toEqual(before);
  expect((await running.api.tasks.get({ task: own.id })).approval?.id).toBe(own.approval?.id);
  await expect(
    prober.tasks.call({ tool: "rule_add", input: { agent: "prober", app: "a.b", device: "" } }),
  ).rejects.toThrow(/rule_add/);
});

test("an agent cannot call off the restore of its own timed change", async () => {
  const agent = running.agent("timer");
  const { approval } = await agent.tasks.run({ request: "turn on do not disturb for 30 minutes" });
  const { restores } = await running.api.approvals.approve({ approval: approval?.id ?? "" });
  running.phone.connection = "unplugged";
  const { id: task } = await running.api.restores.runNow({ restore: restores[0]?.id ?? "" });
  await expect(agent.tasks.close({ task })).rejects.toThrow(/only they/);
  await expect(agent.tasks.stop({ task })).rejects.toThrow(/only they/);
  running.phone.connection = "device";
  await running.until(async () => running.phone.dnd.mode === "off");
});

test("a token is bound to its folder, kept only as a digest, and revoked for good", async () => {
  const { token } = await running.api.agents.issue({ name: "Filer", folder });
  const pull = { tool: "battery_get", input: {} };
  const { id } = await clientOf(running.host.url, token).tasks.call(pull);
  expect(running.host.services.queue.task(id).folder).toBe(folder);
  await expect(clientOf(running.host.url, token).tasks.call({ ...pull, folder: tmpdir() })).rejects.toThrow(
    /only the folder/,
  );
  await expect(running.api.agents.issue({ name: "filer", folder: "here" })).rejects.toThrow(/absolute/);
  await running.restart();
  expect(running.host.services.tokens.callerOf(token)).toMatchObject({ principal: { name: "filer" }, folder });
  const stored = readdirSync(running.home).filter((name) => name.startsWith("antrean.db"));
  const bytes = Buffer.concat(stored.map((name) => readFileSync(join(running.home, name))));
  expect([bytes.includes("filer"), bytes.includes(token)]).toEqual([true, false]);
  await running.host.api.agents.revoke({ name: "filer" });
  await running.restart();
  expect(running.host.services.tokens.callerOf(token)).toBeUndefined();
  await expect(running.host.api.agents.lend({ name: "FILER" })).rejects.toThrow(/revoked/);
});
