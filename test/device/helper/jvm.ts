import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import type { Input } from "../../../device/virtual/companion/handset.ts";
import { artifact } from "../../../scripts/build-helper/artifacts.ts";
import { compile, SOURCE } from "../../../scripts/build-helper/steps.ts";
import type { Stage } from "./stage.ts";

interface Motion {
  action: number;
  fingers: number[];
  atMs: number;
}

/** Reads one finger's or two fingers' events as Android's gesture detectors would, and rejects a malformed stream. */
function recognise(motions: Motion[]): Input {
  const shape = motions.map(({ action }) => action).join(" ");
  const [first, second] = motions as [Motion, Motion];
  const last = motions.at(-1) as Motion;
  const spot = ({ fingers: [x = 0, y = 0] }: Motion) => ({ x, y });
  const durationMs = last.atMs - first.atMs;
  if (shape === "0 1")
    return durationMs < 790 ? { type: "tap", at: spot(first) } : { type: "longPress", at: spot(first), durationMs };
  if (/^0( 2)+ 1$/.test(shape)) {
    return { type: second.atMs - first.atMs < 690 ? "swipe" : "drag", at: spot(first), to: spot(last), durationMs };
  }
  if (!/^0 261( 2)+ 262 1$/.test(shape)) throw new Error(`Android would not take the events ${shape}`);
  const radius = ({ fingers: [left = 0, , right = 0] }: Motion) => (right - left) / 2;
  const at = { x: spot(second).x + radius(second), y: spot(second).y };
  return { type: "pinch", at, fromRadius: radius(second), toRadius: radius(motions.at(-2) as Motion), durationMs };
}

/** The calls of Java's Device, answered by a stage. */
function deviceOn(stage: Stage) {
  let motions: Motion[] = [];
  let lastUpMs = Number.NEGATIVE_INFINITY;
  return {
    capture: () => stage.capture(),
    state: () => stage.state(),
    apps: () => stage.apps(),
    setText: (handle: string, text: string) => stage.setText({ handle }, text),
    setClipboard: (text: string) => stage.setClipboard(text),
    getClipboard: () => stage.getClipboard(),
    keepAwake: (on: boolean) => stage.keepAwake(on),
    checkConnected: () => stage.checkConnected(),
    clearTask: () => stage.notify(undefined),
    showTask: (task: string, title: string, text: string, stopLabel: string) =>
      stage.notify({ task, title, text, stopLabel }),
    key: (down: boolean, code: number, meta: number) =>
      down ? stage.injection : stage.inject({ type: "key", code, meta }),
    async frame(maxSide: number) {
      const picture = await stage.frame(maxSide);
      return picture && { ...picture, jpeg: picture.jpeg.toString("base64") };
    },
    touch(action: number, fingers: number[], atMs: number) {
      if (action === 0) motions = [];
      motions.push({ action, fingers, atMs });
      if (action !== 1) return stage.injection;
      const input = recognise(motions);
      const gapMs = (motions[0] as Motion).atMs - lastUpMs;
      lastUpMs = atMs;
      if (input.type !== "tap" || gapMs < 40 || stage.inputs.at(-1)?.type !== "tap") return stage.inject(input);
      stage.inputs.pop();
      return stage.inject({ ...input, type: "doubleTap" });
    },
  };
}

async function dial(port: number) {
  const socket = connect({ port, host: "127.0.0.1", noDelay: true });
  await once(socket, "connect");
  return socket.on("error", () => {});
}

/** Compiles the helper's plain Java, with Android 8's own JSON classes, and runs it. */
export async function startJvm() {
  const folder = mkdtempSync(join(tmpdir(), "antrean-jvm-"));
  const classes = compile(folder, [...globSync(join(SOURCE, "core/*.java")), join(import.meta.dirname, "Bridge.java")]);
  const classPath = [classes, artifact("android")].join(delimiter);
  const java = spawn("java", ["-XX:TieredStopAtLevel=1", "-cp", classPath, "Bridge"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const [line] = await once(createInterface({ input: java.stdout }), "line");
  const { port, admitted } = JSON.parse(line) as { port: number; admitted: number[] };
  return {
    admitted,
    /** The host's socket to a new session on this stage, and that session's end. */
    async open(stage: Stage) {
      const channel = await dial(port);
      const send = (message: object) => channel.write(`${JSON.stringify(message)}\n`);
      const device: Record<string, (...args: never[]) => unknown> = deviceOn(stage);
      createInterface({ input: channel })
        .on("error", () => {})
        .on("line", async (call) => {
          const [id, name, args] = JSON.parse(call) as [number, string, never[]];
          try {
            send({ id, value: await device[name]?.(...args) });
          } catch (error) {
            send({ id, error: String(error) });
          }
        });
      stage.events.on("change", () => send({ event: "change" }));
      stage.events.on("toast", (from, text) => send({ event: "toast", from, text }));
      stage.events.on("stop", (task) => send({ event: "stop", task }));
      const ended = new Promise<void>((resolve) => channel.on("close", () => resolve()));
      return { socket: await dial(port), ended };
    },
    close() {
      java.kill();
      rmSync(folder, { recursive: true });
    },
  };
}
