import { z } from "zod";
import type { Clock } from "./clock.ts";
import type { Message } from "./message.ts";
import type { Phrase } from "./phrases.ts";
import type { PlannerKind, Risk } from "./vocabulary.ts";

export const toolCallSchema = z.object({ tool: z.string(), input: z.record(z.string(), z.unknown()) });
export type ToolCall = z.infer<typeof toolCallSchema>;

/** What a step needs for itself alone: nothing, its turn on the phone, or its turn with the screen awake. */
export type Holds = "nothing" | "phone" | "screen";

/** A picture or file in the data folder, which belongs to one conversation. */
export interface Attachment {
  id: string;
  mediaType: string;
  width?: number;
  height?: number;
  /** The compact view of a screen that the person attached, for a planner that cannot see. */
  text?: string;
}

/** What the approval card shows. */
export interface Preview {
  target: Message;
  effect: Message;
  /** The actual risk of this call, where it differs from the tool's. */
  risk?: Risk;
  /** It hands over a stored secret, which no grant or rule covers for an agent. */
  usesSecret?: boolean;
  /** Why it has that risk. */
  reason?: Message;
  /** The value or text before and after, shown whole. */
  before?: Message;
  after?: Message;
  /** Side effects that the person may not expect. */
  warnings?: Message[];
  /** The package whose screen this step reads or operates. Models and agents need its grant. */
  app?: string;
  /** The one package that this step changes or concerns, if it reaches no further. It grants nothing by itself. */
  package?: string;
}

/** A step that is ready to run. All of it is stored as JSON. */
export interface Prepared<Facts = unknown, Aim = unknown> {
  preview: Preview;
  /** What the preview rests on. If these differ at the recheck, an approval is void. */
  facts: Facts;
  /** What `act` needs but may change harmlessly, such as where a button is. */
  aim?: Aim;
  /** Names the action whatever route leads to it, to catch a repeat. By default, the tool with its input. */
  action?: string;
  /** This call goes through the screen, though its tool does not always. */
  needsScreen?: boolean;
  /** The text in the field that the tool's `mayBePassword` names does go into a password field. */
  isPassword?: boolean;
  /** The one setting that this step changes. With `forMs`, the queue calls `undo` once that time is up. */
  setting?: { key: string; from: string | number | boolean; to: string | number | boolean; forMs?: number };
}

/** A doubt about one field of the input. The answer replaces that field, and the step is prepared again. */
export interface Doubt {
  question: Message;
  field: string;
  choices?: { label: Message; value: unknown }[];
}

export interface Intent<Input = unknown, Facts = unknown, Aim = unknown> extends Prepared<Facts, Aim> {
  input: Input;
}

export interface Report<Output = unknown> {
  /** `confirmed` needs a read-back. `failed` means that the phone shows something else than was asked. */
  outcome: "confirmed" | "unconfirmed" | "failed";
  summary: Message;
  output?: Output;
  attachments?: Attachment[];
  /** The package that the step left in front. */
  app?: string;
  /** True when the step left typed text that has not been sent or saved. */
  unsentInput?: boolean;
}

export interface ReadContext<Phone = unknown> {
  /** A stop aborts its requests only until the step's first action, so that an action in flight settles. */
  phone: Phone;
  /** Aborted by a stop. Pass it to waits and transfers, which may end early. */
  signal: AbortSignal;
  clock: Clock;
  task: {
    id: string;
    conversation: string;
    /** The folder on this computer that the caller chose; no other local file may be read or written. */
    folder: string | null;
  };
  /** Whether this task may be shown that app's screen. */
  mayRead(app: string): boolean;
  /** It needs no app's grant, so a tool can spare the looks that only serve `mayRead`. */
  readsAnyApp?: boolean;
  /** What the task's planner keeps out of the journal for this step. None of it may reach a message or an output. */
  held?(): Promise<unknown>;
  progress(message: Message): void;
  attach(bytes: Uint8Array, details: Omit<Attachment, "id">): Promise<Attachment>;
}

export interface PrepareContext<Phone = unknown, Facts = unknown, Aim = unknown> extends ReadContext<Phone> {
  /** At a recheck, what the step was last prepared as, so that the same target can be found again. */
  earlier?: Prepared<Facts, Aim>;
}

/** For `send`: the action is harmless to repeat. */
export const INCIDENTAL = { incidental: true };

export interface ActContext<Phone = unknown> extends ReadContext<Phone> {
  /**
   * The only way to change a phone: checks for a stop, journals the action, and then runs it. Check the phone's
   * answer inside `action`, so that a refusal counts as not sent. Once one action has gone out, the step is never
   * prepared or run again, unless that action was `incidental`: one that is harmless to repeat, such as waking.
   */
  send<Result>(description: Message, action: () => Promise<Result>, options?: { incidental: boolean }): Promise<Result>;
  /** The value of a named secret. It must not reach a message, an output or a log. */
  secret(name: string): Promise<string>;
}

/**
 * One declaration, from which the model's tools, MCP, the CLI, the SDK's types and the reference page all come.
 * Any method may throw a `Fault`, whose code tells the queue whether to wait, prepare again or fail.
 */
export interface Tool<
  Phone = unknown,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  Facts = unknown,
  Aim = unknown,
> {
  /** `area_verb`. */
  name: string;
  /** In English. One that a person may see is declared with `inBoth`, as are the descriptions of its input. */
  description: string;
  input: Input;
  output: Output;
  /** The risk of a call, unless its preview names another. */
  risk: Risk;
  holds: Holds;
  /**
   * Whether this phone has no command for it, so that the tool goes through its screen and holds that instead. With
   * "sometimes", that depends on the input or on the phone's state, and `prepare` tells.
   */
  needsScreen?(phone: Phone): boolean | "sometimes";
  /** No grant or rule covers this tool when a model or an agent calls it. */
  alwaysAsks?: boolean;
  /** The input field whose text may be a password. No view shows it until the step is prepared and says that it is not. */
  mayBePassword?: string;
  /** It serves one kind of planner, and does not exist for any other. */
  onlyFor?: PlannerKind;
  /** The tool works on this computer alone, and gets no phone. */
  local?: boolean;
  /** Facts about Android that the tool rests on, but that no source confirms. */
  assumes?: readonly string[];
  phrases?: readonly Phrase[];
  /** Why this phone cannot run the tool, if it cannot. Asks the phone nothing. */
  unsupported?(phone: Phone): Message | undefined;
  /** Read-only: resolves the target, reads the state, checks access. */
  prepare(input: z.output<Input>, context: PrepareContext<Phone, Facts, Aim>): Promise<Prepared<Facts, Aim> | Doubt>;
  /** What has changed between two preparations; empty if nothing that matters. By default, facts must be equal. */
  differences?(before: Prepared<Facts, Aim>, now: Prepared<Facts, Aim>): Message[];
  /** A picture for the approval card, with the target outlined. Taken only when the step asks, and again, with no aim, once it has run. */
  picture?(intent: Intent<z.output<Input>, Facts, Aim>, context: ReadContext<Phone>): Promise<Attachment>;
  /** A read returns its report, as does an action whose reply is its read-back. Otherwise `verify` follows. */
  act(
    intent: Intent<z.output<Input>, Facts, Aim>,
    context: ActContext<Phone>,
    // biome-ignore lint/suspicious/noConfusingVoidType: an action with nothing to report needs no return statement
  ): Promise<Report<z.input<Output>> | void>;
  /** Reads back from the stored intent alone, so that it also works after a lost reply or a crash. */
  verify?(intent: Intent<z.output<Input>, Facts, Aim>, context: ReadContext<Phone>): Promise<Report<z.input<Output>>>;
  /** The call that puts things back. */
  undo?(intent: Intent<z.output<Input>, Facts, Aim>): ToolCall | undefined;
}

export type Catalogue = ReadonlyMap<string, Tool>;
