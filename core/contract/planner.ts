import type { Message } from "./message.ts";
import type { Attachment, Preview, ToolCall } from "./tool.ts";
import type { Outcome, PlannerKind, Principal, Risk, Status } from "./vocabulary.ts";

/** Leave from the person, for one task and its children. With `app` it holds in that app only. */
export interface Grant {
  risks?: Risk[];
  app?: string;
  /** Every standard command that is written in the flow which the person started. */
  flowCommands?: true;
}

/** Where a step's input came from. Left out, the planner chose it. */
export type Origin =
  /** A person wrote this very call into a script or a workflow. */
  | { kind: "written" }
  /** It is a standard command of a flow. */
  | { kind: "flow_command" }
  /**
   * The planner had read text from the phone, and the request did not name this. It asks, even under a grant, if it
   * turns out consequential, or in any case with `always`.
   */
  | { kind: "phone"; source: Message; always?: boolean };

export interface StepResult {
  /** Counts from 1 within the task. */
  position: number;
  call: ToolCall;
  /** The planner's own mark, as it proposed the step. */
  tag: string | null;
  outcome: Outcome;
  summary: Message;
  output?: unknown;
  attachments?: Attachment[];
  preview?: Preview;
  /** The outcome is `unknown`, and the person has said what happened. */
  personSaid?: "happened" | "try_again";
}

export interface ChildResult {
  id: string;
  request: string;
  status: Status;
  summary: Message | null;
  output?: unknown;
}

/** What has happened in a task, oldest first. Entries are only ever added. */
export type Entry = { at: number } & (
  | /** The planner's own, from `records`. */ { kind: "record"; data: unknown }
  | /** Every proposed step gets exactly one. */ { kind: "result"; step: StepResult }
  | { kind: "question"; question: Message }
  /** An answer, a word of steering, or the note of a denial. `choice` is the index of the choice that it names. */
  | { kind: "reply"; text: string; choice?: number }
  | /** An outside client's call, in an open task. */ { kind: "call"; call: ToolCall; key: string }
  | /** An outside client is done with its open task. */ { kind: "end" }
  | /** A gate was approved. */ { kind: "gate" }
  | { kind: "children"; children: ChildResult[] }
  | { kind: "resumed" }
);

export interface TaskBrief {
  id: string;
  conversation: string;
  parent: string | null;
  principal: Principal;
  device: string | null;
  request: string;
  /** What the planner was started with, such as a call or a flow. */
  input: unknown;
  attachments: Attachment[];
  /** Nobody is there to ask. */
  unattended: boolean;
}

export interface EarlierTask {
  request: string;
  status: Status;
  summary: Message | null;
  steps: StepResult[];
}

export interface Journal {
  task: TaskBrief;
  entries: readonly Entry[];
  /** The latest earlier tasks of this conversation and of no other, oldest first. */
  earlier(limit: number): EarlierTask[];
  /** Shows what the planner is doing, or its reply so far. Not stored. */
  progress(message: Message): void;
}

export interface ChildRequest {
  request: string;
  planner: PlannerKind;
  input?: unknown;
  /** By default, the parent's phone. */
  device?: string;
}

export type Proposal = {
  /** The planner's own JSON, committed with this proposal before any action goes out. */
  records?: unknown[];
} & (
  | {
      kind: "step";
      call: ToolCall;
      tag?: string;
      /** Why the planner wants it, for the card. */
      reason?: Message;
      /** Raises the risk; it can never lower it. */
      risk?: Risk;
      origin?: Origin;
      /** Not worth a card: where the step would ask, it is `not_run` instead. */
      ifAllowed?: boolean;
    }
  | { kind: "question"; question: Message; choices?: Message[] }
  /** Asks for the person's approval to go on, with no step behind it. */
  | { kind: "gate"; question: Message }
  /** Gives up the phone and goes on at that time, or at a reply. */
  | { kind: "wait"; until: number; reason: Message }
  /** Waits for an outside client's next call. */
  | { kind: "listen" }
  | { kind: "children"; children: ChildRequest[] }
  /** Only adds the records, and is asked again. With `synced` they are on disk by then, for a planner that will act on them. */
  | { kind: "record"; synced?: boolean }
  | {
      kind: "finish";
      summary: Message;
      output?: unknown;
      /** The positions of the steps that show it, or what else was checked. One of the two must say something. */
      evidence: { steps: number[]; note?: Message };
    }
  /** With `resumable`, the task is `stopped` instead, for a cause that the person can mend. */
  | { kind: "fail"; cause: Message; output?: unknown; resumable?: boolean }
);

/** A call that has no preview yet. `label` is what the person calls it. */
export type LaterCall = ToolCall & { label?: Message };

/** Proposes steps and never touches a phone. It must work from the journal alone, since any wait may be a restart. */
export interface Planner {
  next(journal: Journal, signal: AbortSignal): Promise<Proposal>;
  /** The calls that it already knows would follow those proposed so far, for a receipt of what did not happen. */
  remaining?(journal: Journal): LaterCall[];
  /**
   * What it keeps out of the journal for its open step, such as a text that may be a password. Only that step's tool
   * gets it. After a wait it has to come from the journal, which is read only if asked for.
   */
  held?(task: string, journal: () => Journal): Promise<unknown>;
  /** What it needs of an entry. A task's journal stays in memory while it runs, so a long one should drop the rest. */
  condense?(entry: Entry): Entry;
  /** The task keeps its turn on the phone until it ends or waits, whoever queues behind it. */
  keepsTurn?: boolean;
  /** Drops whatever the planner holds in memory for a task that has ended, stopped or begun to wait. */
  forget?(task: string): void;
}
