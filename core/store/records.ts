import { z } from "zod";
import type { Message } from "../contract/message.ts";
import type { Grant, LaterCall, Origin, StepResult } from "../contract/planner.ts";
import type { Attachment, Doubt, Holds, Prepared, ToolCall } from "../contract/tool.ts";
import {
  type Outcome,
  type PlannerKind,
  type Principal,
  RISKS,
  type Risk,
  type Status,
} from "../contract/vocabulary.ts";

export interface Conversation {
  id: string;
  name: string;
  /** The outside agent whose conversation it is. */
  owner: string | null;
  /** The phone that its last request used. */
  device: string | null;
  pinned: boolean;
  archived: boolean;
  usesMemory: boolean;
  createdAt: number;
  updatedAt: number;
}

/** Why a task is not moving. */
export type Wait =
  | { kind: "conversation" }
  | { kind: "turn" }
  | { kind: "approval"; approval: string }
  | { kind: "question"; question: Message; choices: Message[] }
  | { kind: "doubt"; doubt: Doubt }
  | { kind: "unknown"; question: Message }
  | { kind: "permission"; remedy: Message }
  | { kind: "device"; reason: Message; needs: Holds }
  | { kind: "timer"; reason: Message }
  | { kind: "children" }
  | { kind: "listen" };

export interface Task {
  id: string;
  conversation: string;
  parent: string | null;
  /** Its place in its conversation's line. A child or a restore has none. */
  place: number | null;
  status: Status;
  device: string | null;
  request: string;
  /** In place of the request, for a task that nobody worded. */
  title: Message | null;
  principal: Principal;
  planner: PlannerKind;
  attachments: Attachment[];
  unattended: boolean;
  folder: string | null;
  grants: Grant[];
  wait: Wait | null;
  /** When the queue next looks at a waiting task by itself. */
  wakeAt: number | null;
  /** The children whose results the planner has not had yet. */
  awaiting: string[];
  /** Time spent waiting since the person last approved a step, not counting the present wait. */
  waitedMs: number;
  waitingSince: number | null;
  /** The app that it last worked in, and the one in which it has typed something unsent. */
  app: string | null;
  unsentIn: string | null;
  /** The other tasks whose unsent input the person has let it work beside. */
  besideUnsent: string[];
  /** What it has typed into password fields, to be struck out of its views, and of its records once it ends. */
  passwords?: string[];
  stop: { cause: Message; close: boolean; remaining: LaterCall[] } | null;
  summary: Message | null;
  output?: unknown;
  createdAt: number;
  updatedAt: number;
}

export interface Action {
  description: Message;
  /** `sending` is what a crash or a lost reply leaves. */
  state: "sending" | "sent" | "failed";
  incidental: boolean;
}

export interface Step {
  task: string;
  position: number;
  /** `acting` from the intent's commit; `checking` while a lost reply is being looked into. */
  phase: "proposed" | "acting" | "checking" | "done";
  call: ToolCall;
  /** What to call a step that was given up before it had a preview. */
  label?: Message;
  tag: string | null;
  reason?: Message;
  raisedRisk?: Risk;
  origin?: Origin;
  ifAllowed?: boolean;
  /** The latest preparation; from `acting` on, the intent. */
  prepared?: Prepared;
  risk?: Risk;
  approval?: string;
  actions: Action[];
  /** How often it had to start over: for a stale target or a lost read, and for a refusal or an absent phone. */
  retries: number;
  waits: number;
  /** The phone has refused it before. */
  refused?: boolean;
  /** What the intent displaced, to put back if the step turns out not to have happened. */
  displacedRestore?: Restore | null;
  outcome: Outcome | null;
  summary?: Message;
  output?: unknown;
  attachments?: Attachment[];
  /** For the person alone, beside the picture on the card. */
  pictureAfter?: Attachment;
  personSaid?: StepResult["personSaid"];
  startedAt: number;
  endedAt?: number;
}

export type AskCause = "risk" | "app" | "always" | "phone_text" | "repeat" | "unsent_input" | "waited" | "changed";

export interface Approval {
  id: string;
  task: string;
  /** `approved` until the intent commits, which makes it `used`. */
  state: "pending" | "approved" | "used" | "denied" | "void" | "expired";
  /** Null for a gate. */
  position: number | null;
  device: string | null;
  call: ToolCall;
  prepared: Prepared;
  risk: Risk;
  causes: AskCause[];
  reasons: Message[];
  notes: Message[];
  picture?: Attachment;
  /** What differs from the card that this one replaces. */
  changes: Message[];
  voidCause?: Message;
  requestedAt: number;
  expiresAt: number;
  decidedAt?: number;
}

/** A lasting grant. It holds where every field that it names matches. */
export const ruleSchema = z.object({
  id: z.string(),
  /** Null for the person's own tasks. */
  agent: z.string().nullable(),
  tools: z.array(z.string()).optional(),
  app: z.string().optional(),
  /** Besides the app's screen, it covers these tools where a step concerns that package alone. */
  packageTools: z.array(z.string()).optional(),
  device: z.string().optional(),
  risks: z.array(z.enum(RISKS)),
  createdAt: z.number(),
});
export type Rule = z.infer<typeof ruleSchema>;

export interface Restore {
  id: string;
  device: string;
  key: string;
  conversation: string;
  /** The task that made the change, and the one that is putting it back. */
  task: string;
  runningTask: string | null;
  target: Message;
  call: ToolCall;
  original: string | number | boolean;
  originalLabel?: Message;
  value: string | number | boolean;
  dueAt: number;
}

/** A consequential action that may have happened, though nothing proves it. */
export interface Attempt {
  device: string;
  action: string;
  conversation: string;
  task: string;
  risk: Risk;
  outcome: "unknown" | "unconfirmed";
  at: number;
}

export interface StoredEvent {
  cursor: number;
  at: number;
  /** `task`, `conversation`, `restores`, or the name of a collection. */
  topic: string;
  conversation: string | null;
  task: string | null;
  status: Status | null;
}

export const frontSchema = z.object({ task: z.string(), known: z.boolean() });
