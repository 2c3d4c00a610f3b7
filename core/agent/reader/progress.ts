import type { Message } from "../../contract/message.ts";
import type { Entry, Journal, StepResult } from "../../contract/planner.ts";
import { readerWords as words } from "../../wording/reader.ts";
import { gotThrough } from "../call.ts";
import { type Command, type Grammar, missingFields, onlyReads } from "./grammar.ts";
import { agreeing } from "./lexicon.ts";
import { answeredBy, cancels, correctedBy, requestIn, says, takesAnyText } from "./replies.ts";
import { type Refusal, understand } from "./request.ts";

/** The record that goes with each proposed step. */
export const PROPOSED = "proposed";

type Reply = Extract<Entry, { kind: "reply" }>;

/** What must be asked before anything more runs. */
export type OpenQuestion =
  | { about: "reading"; readings: Command[][] }
  | { about: "field"; command: Command; field: string; rejected: boolean }
  | { about: "reply"; text: string };

/** Where a task stands. It is worked out afresh from the request and the journal, and is never stored. */
export class Progress {
  /** The commands still to run. While `inFlight`, the first has been proposed and has no result yet. */
  todo: Command[] = [];
  inFlight = false;
  /** The first of `todo` has been proposed at least once. */
  begun = false;
  readonly done: StepResult[] = [];
  refusal: Refusal | undefined;
  failure: Message | undefined;
  /** The last reply did not answer the question. */
  misheard = false;
  #doubt: Exclude<OpenQuestion, { about: "field" }> | undefined;
  /** The first command was denied, so only the person's clear word brings it back. */
  #denied = false;
  readonly #heldReplies: Reply[] = [];
  readonly #grammar: Grammar;

  constructor(grammar: Grammar, { task, entries }: Journal) {
    this.#grammar = grammar;
    const understanding = understand(grammar, task.request);
    if (understanding.kind === "sure") this.todo = understanding.commands;
    else if (understanding.kind === "unsure") this.#doubt = { about: "reading", readings: understanding.readings };
    else this.refusal = understanding.refusal;
    for (const entry of entries) this.#follow(entry);
    if (this.#denied && !this.#doubt) this.failure ??= words.denied();
  }

  get question(): OpenQuestion | undefined {
    if (this.#doubt) return this.#doubt;
    for (const command of this.todo) {
      const [missing] = missingFields(command);
      const rejected = command.rule.tool.input.safeParse(command.input).error?.issues[0]?.path[0];
      const field = missing ?? (typeof rejected === "string" ? rejected : undefined);
      if (field) return { about: "field", command, field, rejected: missing === undefined };
    }
    return undefined;
  }

  #follow(entry: Entry): void {
    if (entry.kind === "record" && entry.data === PROPOSED) this.begun = this.inFlight = true;
    else if (entry.kind === "result") this.#settle(entry.step);
    else if (entry.kind !== "reply") return;
    else if (this.inFlight) this.#heldReplies.push(entry);
    else this.#hear(entry);
  }

  #settle(step: StepResult): void {
    this.inFlight = false;
    const [command, ...rest] = this.todo;
    if (gotThrough(step)) {
      this.done.push(step);
      this.todo = rest;
      this.begun = false;
    } else if (step.outcome === "failed" || (step.outcome === "unknown" && !step.personSaid)) {
      this.failure = step.summary;
    } else if (command) {
      // The step's own input holds the person's answers to the tool's questions.
      this.todo = [{ ...command, input: step.call.input }, ...rest];
      this.#denied = step.outcome === "denied";
    }
    for (const reply of this.#heldReplies.splice(0)) this.#hear(reply);
  }

  #hear(reply: Reply): void {
    const { question } = this;
    const literal = question?.about === "field" && takesAnyText(question.command, question.field);
    this.misheard = false;
    if (reply.choice === undefined && !literal && cancels(reply.text)) this.failure ??= words.cancelled();
    else if (question?.about === "reading") this.#choose(question.readings, reply);
    else if (question?.about === "field") this.#answer(question.command, question.field, reply.text);
    else if (question && reply.choice === 1) this.failure ??= words.cancelled();
    else if (question && (reply.choice === 0 || says(reply.text, agreeing))) this.#goOn(this.todo);
    else this.#steer(reply.text);
  }

  #choose(readings: Command[][], { text, choice }: Reply): void {
    const index = choice ?? (readings.length === 1 && says(text, agreeing) ? 0 : Number(text) - 1);
    const commands = readings[index] ?? requestIn(this.#grammar, text)?.commands;
    if (choice === readings.length) this.failure ??= words.cancelled();
    else if (commands) this.#goOn(commands);
    else this.misheard = true;
  }

  #answer(command: Command, field: string, text: string): void {
    const restated = requestIn(this.#grammar, text)?.commands;
    const sameTool = restated?.[0]?.rule.tool === command.rule.tool && !takesAnyText(command, field);
    const answered = sameTool ? undefined : answeredBy(this.#grammar, command, field, text);
    const commands = answered ? [answered] : restated;
    if (commands) this.#goOn(this.todo.flatMap((other) => (other === command ? commands : [other])));
    else this.misheard = true;
  }

  /** A reply that nothing asked for. It can change what is proposed next, and never approves anything. */
  #steer(text: string): void {
    const [next, ...later] = this.todo;
    const corrected = next && correctedBy(next, text);
    const request = requestIn(this.#grammar, text);
    if (corrected) this.#goOn([corrected, ...later]);
    else if (request && !next) this.#goOn(request.commands);
    else if (request?.adds && !this.#denied) this.#goOn([...this.todo, ...request.commands]);
    // A question is no correction of a change: "is wifi on?" leaves open whether it should be turned off.
    else if (request && next && !request.adds && (onlyReads(next) || !request.commands.every(onlyReads))) {
      this.#goOn([...request.commands, ...later.filter((command) => !isRestated(command, request.commands))]);
    } else this.#doubt = { about: "reply", text };
  }

  #goOn(todo: Command[]): void {
    this.begun &&= todo[0] === this.todo[0];
    this.todo = todo;
    this.#doubt = undefined;
    this.#denied = false;
  }
}

function isRestated(command: Command, commands: Command[]): boolean {
  return commands.some((other) => other.rule.tool === command.rule.tool);
}
