import { createInterface } from "node:readline/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { hiddenWords } from "../../../core/wording/cli/models.ts";
import type { Message } from "../../../core/wording/message.ts";
import { fault } from "../../api/connect/failure.ts";
import type { Cli } from "../cli.ts";
import { oneLine } from "./text.ts";

const MOST_BYTES = 16_384;

/** A value that must not stand in the shell's history or the list of processes. */
export async function readHidden(cli: Cli, prompt: Message): Promise<string> {
  if (process.stdin.isTTY && cli.json) throw fault("usage", hiddenWords.needsPipe());
  const value = await (process.stdin.isTTY ? ask(oneLine(cli.say(prompt))) : readPipe());
  if (value === "") throw fault("usage", hiddenWords.empty());
  return value;
}

async function ask(prompt: string): Promise<string> {
  // With no output, readline edits the line and echoes none of it.
  const line = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(`${prompt} `);
  const answer = await new Promise<string>((resolve) => line.once("line", resolve).once("close", () => resolve("")));
  line.close();
  process.stderr.write("\n");
  return answer;
}

async function readPipe(): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of process.stdin) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MOST_BYTES) throw fault("usage", hiddenWords.tooLong());
  }
  return legacyHookDecode(bytes).replace(/[\r\n]+$/, "");
}
