import { expect, test } from "vitest";
import { verbatim } from "../../../core/contract/message.ts";
import { RISKS } from "../../../core/contract/vocabulary.ts";
import { type Case, decide } from "../../../core/queue/decide.ts";

const plain: Case = {
  ...{ principal: { kind: "person" }, planner: "reader", device: "one", unattended: false, grants: [], rules: [] },
  ...{ tool: { name: "screen_tap" }, risk: "change", app: "notes", origin: undefined },
  ...{ earlierAttempt: undefined, othersUnsentInput: false, waitedMs: 0 },
};
const everything = [{ risks: [...RISKS] }, { app: "notes" }];
const bot = { kind: "agent", name: "bot" } as const;
const rule = { id: "s", agent: null, tools: ["screen_tap"], app: "notes", risks: ["change" as const], createdAt: 0 };
const testing = {
  principal: bot,
  rules: [
    { id: "s", agent: "bot", app: "notes", device: "one", risks: [...RISKS], packageTools: ["app_stop"], createdAt: 0 },
  ],
};
const stopping = { ...testing, tool: { name: "app_stop" }, app: undefined, package: "notes" };
const fromPhone = { kind: "phone", source: verbatim("a message") } as const;
const flow = { planner: "flow", origin: { kind: "flow_command" }, grants: [{ flowCommands: true }] } as const;

test.each<[string, Partial<Case>, string[]]>([
  ["a read", { risk: "read" }, []],
  ["a navigation", { risk: "navigate" }, []],
  ["private data", { risk: "private" }, ["risk"]],
  ["a grant of a higher risk", { grants: [{ risks: ["destructive"] }] }, ["risk"]],
  ["a grant in another app", { grants: [{ risks: ["change"], app: "bank" }] }, ["risk"]],
  ["an app's grant alone", { planner: "model", grants: [{ app: "notes" }] }, ["risk"]],
  ["a risk's grant alone, for a model", { planner: "model", grants: [{ risks: ["change"] }] }, ["app"]],
  ["an agent that reads a screen", { principal: bot, risk: "read" }, ["app"]],
  ["a rule", { rules: [rule] }, []],
  ["a rule, in another app", { rules: [rule], app: "bank" }, ["risk"]],
  ["a rule, for another tool", { rules: [rule], tool: { name: "screen_key" } }, ["risk"]],
  ["a rule, at a higher risk", { rules: [rule], risk: "external" }, ["risk"]],
  ["a rule, on another phone", { rules: [{ ...rule, device: "two" }] }, ["risk"]],
  ["the person's rule, for an agent", { rules: [rule], principal: bot }, ["risk", "app"]],
  ["the person's rule, for a schedule", { rules: [rule], principal: { kind: "schedule", name: "s" } }, ["risk"]],
  ["an agent's rule", { rules: [{ ...rule, agent: "bot" }], principal: bot }, []],
  ["any tap in an app under test", { ...testing, risk: "destructive" }, []],
  ["a tap outside it", { ...testing, app: "bank" }, ["risk", "app"]],
  ["a setting beside it", { ...testing, tool: { name: "wifi_set" }, app: undefined }, ["risk"]],
  ["a secret typed into it", { ...testing, usesSecret: true }, ["always"]],
  ["a listed tool on its package", stopping, []],
  ["that tool on another package", { ...stopping, package: "bank" }, ["risk"]],
  ["that tool on no one package", { ...stopping, package: undefined }, ["risk"]],
  ["that tool on another phone", { ...stopping, device: "two" }, ["risk"]],
  ["that tool for another agent", { ...stopping, principal: { kind: "agent", name: "other" } }, ["risk"]],
  ["an unlisted tool on its package", { ...stopping, tool: { name: "app_uninstall" } }, ["risk"]],
  [
    "a package, under its screen's grant",
    { ...stopping, rules: [], grants: [{ app: "notes", risks: ["change"] }] },
    ["risk"],
  ],
  [
    "a model's raw shell",
    { planner: "model", grants: everything, tool: { name: "shell", alwaysAsks: true } },
    ["always"],
  ],
  ["the person's raw shell", { grants: everything, tool: { name: "shell", alwaysAsks: true } }, []],
  ["a change that came from the phone's text", { grants: everything, origin: fromPhone }, ["phone_text"]],
  ["a navigation that came from it", { risk: "navigate", origin: fromPhone }, []],
  ["a link that came from it", { risk: "navigate", origin: { ...fromPhone, always: true } }, ["phone_text"]],
  ["a flow's command", { ...flow, risk: "destructive" }, []],
  ["a flow's tool step", { ...flow, origin: { kind: "written" } }, ["risk"]],
  ["a flow with no grant", { ...flow, grants: [] }, ["risk"]],
  ["a written repeat of the unconfirmed", { ...flow, earlierAttempt: "unconfirmed" }, []],
  ["a written repeat of the unknown", { ...flow, earlierAttempt: "unknown" }, ["repeat"]],
  ["a planner's repeat", { grants: everything, earlierAttempt: "unconfirmed" }, ["repeat"]],
  ["an agent's repeat", { ...flow, principal: bot, grants: everything, earlierAttempt: "unconfirmed" }, ["repeat"]],
])("%s", (_name, difference, causes) => {
  expect(decide({ ...plain, ...difference })).toEqual({ verdict: causes.length ? "ask" : "run", causes });
});
