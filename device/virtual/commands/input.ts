import type { VirtualPhone } from "../phone.ts";
import { pause } from "../shell/program.ts";
import { type Commands, exception, lines, operands, type Reply, type Terminal } from "../shell/table.ts";
import { keyCode } from "../ui/keys.ts";

const SOURCES = ["touchscreen", "keyboard", "mouse", "dpad", "touchpad", "gamepad", "stylus", "trackball", "joystick"];
const USAGE = "Usage: input [<source>] <command> [<arg>...]";
const NO_CHARACTER = "java.lang.NullPointerException: Attempt to get length of null array";

/** Each verb's first API level, and how many of its arguments must be numbers. */
const VERBS = new Map([
  ["tap", { since: 1, numbers: 2 }],
  ["swipe", { since: 1, numbers: 4 }],
  ["draganddrop", { since: 1, numbers: 4 }],
  ["roll", { since: 1, numbers: 2 }],
  ["press", { since: 1, numbers: 0 }],
  ["text", { since: 1, numbers: 0 }],
  ["keyevent", { since: 1, numbers: 0 }],
  ["motionevent", { since: 29, numbers: 0 }],
  ["keycombination", { since: 31, numbers: 0 }],
]);

/** The `input` program. Like Android's, it says nothing of whether an event hit anything. */
export class Input {
  readonly #phone: VirtualPhone;
  #down: { x: number; y: number; at: number } | undefined;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  commands(): Commands {
    const run = (args: string[], terminal: Terminal): Promise<Reply> => this.#run(args, terminal);
    return { input: run, "cmd input": this.#phone.api >= 31 && run };
  }

  async #run(words: string[], terminal: Terminal): Promise<Reply> {
    const { api, props, touch, keys } = this.#phone;
    const afterSource = SOURCES.includes(words[0] ?? "") ? words.slice(1) : words;
    const [verb = "", ...args] = afterSource[0] === "-d" && api >= 29 ? afterSource.slice(2) : afterSource;
    const rule = VERBS.get(verb);
    if (!rule || api < rule.since) {
      return api >= 31 ? `Unknown command: ${verb}\n` : { stderr: lines(`Error: Unknown command: ${verb}`, USAGE) };
    }
    const numbers = args.map((word) => (word === "" ? Number.NaN : Number(word)));
    const tooFew = verb !== "press" && args.length < Math.max(1, rule.numbers);
    const tooMany = verb === "text" && args.length > 1 && api < 29;
    if (tooFew || tooMany || (rule.numbers > 0 && numbers.some(Number.isNaN))) {
      const problem = `Invalid arguments for command: ${verb}`;
      if (api < 31) return { stderr: lines(`Error: ${problem}`, USAGE) };
      return exception(api, verb, `java.lang.IllegalArgumentException: ${problem}`);
    }
    if (!props.securityDebugging) return exception(api, verb, INJECTION_REFUSED);

    const [x = 0, y = 0, toX = 0, toY = 0, ms = 300] = numbers;
    if (verb === "text") return this.#text(args[0] ?? "");
    if (verb === "tap") touch.tap(x, y);
    if (verb === "motionevent") this.#motion(args[0] ?? "", y, toX);
    if (verb === "keycombination") keys.chord(operands(args, "-t").map(keyCode));
    if (verb === "keyevent") for (const key of operands(args)) keys.press(keyCode(key));
    if (verb === "swipe" || verb === "draganddrop") {
      if (this.#phone.delays.gesturesTakeTime) await pause(ms, terminal);
      touch.swipe(x, y, toX, toY, ms, verb === "swipe" ? "swipe" : "drag");
    }
  }

  #text(word: string): Reply {
    const { api, keys } = this.#phone;
    // One character that the virtual key map lacks fails the whole string.
    if (/^[ -~\t\n]*$/.test(word)) return keys.type(word.replaceAll("%s", " "));
    if (api <= 28) return { stderr: "Killed \n", exitCode: 137 };
    return api <= 30 ? { stderr: lines(NO_CHARACTER), exitCode: 1 } : exception(api, "text", NO_CHARACTER);
  }

  #motion(action: string, x: number, y: number): void {
    const down = this.#down;
    if (action === "DOWN") this.#down = { x, y, at: performance.now() };
    if (action === "UP" || action === "CANCEL") this.#down = undefined;
    if (action === "UP" && down) this.#phone.touch.swipe(down.x, down.y, x, y, performance.now() - down.at);
  }
}

const INJECTION_REFUSED =
  "java.lang.SecurityException: Injecting input events requires the caller (or the source of the instrumentation, if any) to have the INJECT_EVENTS permission.";
