import type { Catalogue, Prepared, ToolCall } from "../contract/tool.ts";
import type { Task } from "../store/records.ts";
import { nameFrom } from "./create.ts";
import { type Runtime, taskOf } from "./runtime.ts";

const MASK = "••••";
/** A shorter text is struck out only where it stands alone, or a PIN would eat into every number. */
const DISTINCTIVE_LENGTH = 6;

/** The fields of records and views that hold somebody's words, and the fields inside those that are structure. */
const WORDS =
  /^(request|name|text|input|output|values|data|summary|effect|reason|progress|reply|plan|happened|notHappened|unknown)$/;
const STRUCTURE = /^(key|kind|loop|type|role|tool|toolName|toolCallId|mediaType|attachment|status)$/;

function patternOf(passwords: readonly string[]): RegExp {
  const spellings = passwords.flatMap((password) => [password, JSON.stringify(password).slice(1, -1)]);
  const sources = spellings
    .sort((a, b) => b.length - a.length)
    .map((text) => {
      const source = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return text.length < DISTINCTIVE_LENGTH ? `(?<![A-Za-z0-9])${source}(?![A-Za-z0-9])` : source;
    });
  return new RegExp(sources.join("|"), "g");
}

/** A record or a view of a task, with what that task has typed into password fields struck out. */
export function withoutPasswords<Value>(value: Value, { passwords }: Pick<Task, "passwords">): Value {
  if (!passwords) return value;
  const pattern = patternOf(passwords);
  const strike = (part: unknown, isWords: boolean): unknown => {
    if (typeof part === "string") return isWords ? part.replace(pattern, MASK) : part;
    if (Array.isArray(part)) return part.map((item) => strike(item, isWords));
    if (typeof part !== "object" || part === null) return part;
    const entries = Object.entries(part);
    return Object.fromEntries(
      entries.map(([key, item]) => [key, strike(item, WORDS.test(key) || (isWords && !STRUCTURE.test(key)))]),
    );
  };
  return strike(value, typeof value === "string") as Value;
}

/** A text that may be a password is not shown until the field that it goes into has been seen to be a plain one. */
export function shownCall(catalogue: Catalogue, call: ToolCall, prepared?: Prepared): ToolCall {
  const field = catalogue.get(call.tool)?.mayBePassword;
  if (field === undefined || !(field in call.input) || (prepared && !prepared.isPassword)) return call;
  return { tool: call.tool, input: { ...call.input, [field]: MASK } };
}

/** From here on no view shows it. The task's own records keep it, since its planner may have to go over them again. */
export function notePassword(runtime: Runtime, task: Task, password: string): void {
  const { store } = runtime;
  task.passwords = [...new Set(task.passwords).add(password)];
  store.tasks.save(task);
  const conversation = store.conversations.get(task.conversation);
  if (conversation?.name === nameFrom(task.request)) {
    store.conversations.save({ ...conversation, name: nameFrom(withoutPasswords(task.request, task)) });
  }
  if (task.parent !== null) notePassword(runtime, taskOf(runtime, task.parent), password);
}

/** The task has ended for good, so nothing needs them any more. */
export function erasePasswords({ store }: Runtime, task: Task): void {
  if (!task.passwords) return;
  const erased = { ...withoutPasswords(task, task), passwords: undefined };
  store.tasks.rewrite(erased, (record) => withoutPasswords(record, task));
}
