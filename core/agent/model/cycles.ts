import { hash } from "node:crypto";
import type { CallPart } from "./records.ts";

const REMEMBERED = 16;

/** Notices a call that has twice led from one screen to the same result, which also catches a circle of several. */
export class Cycles {
  #moves: { move: string; result: string }[] = [];
  /** How often the model has been refused a repeat. */
  strikes = 0;

  note(call: CallPart, screen: string, result: string): void {
    this.#moves.push({ move: moveOf(call, screen), result: hash("sha1", result) });
    if (this.#moves.length > REMEMBERED) this.#moves.shift();
  }

  wouldRepeat(call: CallPart, screen: string): boolean {
    const move = moveOf(call, screen);
    const [before, last] = this.#moves.filter((earlier) => earlier.move === move).slice(-2);
    return last !== undefined && before?.result === last.result;
  }

  /** After a wait or a word from the person, the same call may well do something else. */
  reset(): void {
    this.#moves = [];
    this.strikes = 0;
  }
}

function moveOf({ toolName, input }: CallPart, screen: string): string {
  return hash("sha1", JSON.stringify([toolName, Object.entries(input).sort(), screen]));
}
