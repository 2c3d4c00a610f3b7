import type { CallPart, Picture, Replied } from "./records.ts";

export interface Call {
  part: CallPart;
  /** It has gone to the queue, which owes the result. */
  begun?: { until?: number; naming?: string };
  result?: string;
  skipped?: true;
}

/** A reply of the model with all that answers it. History is kept or dropped by whole turns, so calls stay paired. */
export interface Turn {
  model: string;
  parts: Replied["parts"];
  calls: Call[];
  /** What is said to the model after the results. */
  after: string[];
  pictures: Picture[];
  /** How many steps the task had taken before it. */
  stepsBefore: number;
}

/** One context of the model. */
export class Thread {
  readonly turns: Turn[] = [];
  /** The first turn that is still sent. */
  from = 0;
  /** Unusable replies in a row, and what was wrong with the last. */
  slips = 0;
  problem = "";
  /** It has made a call that was invalid. */
  everSlipped = false;

  /** The first call without a result. Calls are answered in order. */
  get next(): Call | undefined {
    return this.turns.at(-1)?.calls.find((call) => call.result === undefined);
  }

  /** The calls of the last reply that are still to run, or were skipped. */
  get unbegun(): CallPart[] {
    const calls = this.turns.at(-1)?.calls ?? [];
    return calls
      .filter(({ begun, result, skipped }) => !begun && (skipped || result === undefined))
      .map(({ part }) => part);
  }

  /** The words of a last reply that called nothing and has had no answer. */
  get lastWord(): string | undefined {
    const turn = this.turns.at(-1);
    return turn && turn.calls.length === 0 && turn.after.length === 0 ? textOf(turn.parts) : undefined;
  }

  add({ parts, problem, callProblems }: Replied, model: string, stepsBefore: number): void {
    const calls: Call[] = parts.filter((part) => part.type === "tool-call").map((part) => ({ part }));
    this.turns.push({ model, parts, calls, after: problem ? [problem] : [], pictures: [], stepsBefore });
    const problems = new Map(Object.entries(callProblems ?? {}));
    this.problem = problem ?? [...problems.values()].join(" ");
    this.slips = this.problem ? this.slips + 1 : 0;
    if (problems.size === 0) return;
    this.everSlipped = true;
    for (const call of calls)
      call.result = `Not run: ${problems.get(call.part.toolCallId) ?? "another call was invalid."}`;
  }

  answer(text: string): void {
    const call = this.next;
    if (call) call.result = text;
  }

  /** Answers every call that has not gone to the queue. */
  skipRest(why: string): void {
    for (const call of this.turns.at(-1)?.calls ?? []) {
      if (!call.begun && call.result === undefined) Object.assign(call, { result: `Not run: ${why}`, skipped: true });
    }
  }

  say(text: string): void {
    this.turns.at(-1)?.after.push(text);
  }
}

export function textOf(parts: Replied["parts"]): string {
  return parts
    .map((part) => (part.type === "text" ? part.text : ""))
    .join("")
    .trim();
}
