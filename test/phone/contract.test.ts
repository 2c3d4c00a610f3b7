// What Antrean assumes of Android. Every check only reads, or puts back what it changed.
import { randomBytes, randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { systemClock } from "../../core/contract/clock.ts";
import { word } from "../../core/contract/message.ts";
import { sh } from "../../device/adb/command.ts";
import { AdbServer } from "../../device/adb/server.ts";
import { Helper } from "../../device/helper/helper.ts";
import { HELPER_PACKAGE } from "../../device/helper/install.ts";
import { PhoneDirectory } from "../../device/phones/directory.ts";
import { phoneProbes, toolProbes } from "../../device/phones/doctor/probes.ts";
import { identify } from "../../device/phones/identity.ts";
import { refusalIn } from "../../device/phones/refusal.ts";
import { screencap } from "../../device/screen/driver/screencap.ts";
import { dumpScreen } from "../../device/screen/driver/shell-dump.ts";
import { readFocus, readKeyboardShown, readReadiness } from "../../device/screen/driver/system.ts";
import { elementsOf } from "../../device/screen/elements.ts";
import { catalogue } from "../../device/tools/catalogue.ts";
import { connectVirtual } from "../support/adb.ts";
import { startQueue } from "../support/queue.ts";

async function connectNamed(serial: string) {
  const directory = new PhoneDirectory({ servers: [AdbServer.local(process.env)] });
  const id = await directory.resolve(serial);
  return { directory, id, phone: directory.open(id), close: () => directory.close() };
}

// Many people keep ANDROID_SERIAL set, and do not expect `npm test` to touch that phone.
const named = process.env.npm_lifecycle_event === "test:phone" ? process.env.ANDROID_SERIAL : undefined;
const { directory, id, phone, close } = named ? await connectNamed(named) : await connectVirtual();
const { adb, facts } = phone;
const helper = phone.service(Helper);
const hadHelper = (await adb.shell(sh`pm path --user ${facts.user} ${HELPER_PACKAGE}`)).stdout !== "";

afterAll(async () => {
  await (hadHelper ? helper.stop() : helper.remove());
  await close();
});

describe(`${facts.model} (${facts.virtual ? "virtual" : "real"}), Android ${facts.release}`, () => {
  describe("shell", () => {
    test("stdout, stderr and the exit code come apart, with line ends unchanged", async () => {
      expect(await adb.shell(sh`echo a; echo b >&2; exit 7`)).toEqual({ stdout: "a\n", stderr: "b\n", exitCode: 7 });
    });

    test("quoted text arrives as it is", async () => {
      const texts = ["Grüße 你好 🙂", `it's $5 & "ok"; 100%sure`, "a\nb", "$(echo x) `echo y` * ~", "x".repeat(8000)];
      const { stdout } = await adb.shell(sh`for text in ${texts}; do echo "<$text>"; done`);
      expect(stdout).toBe(texts.map((text) => `<${text}>\n`).join(""));
    });

    test("a missing service, verb or program is recognised as unsupported", async () => {
      for (const line of [
        sh`cmd antrean_absent`,
        sh`dumpsys antrean_absent`,
        sh`pm antrean-absent`,
        sh`antrean-absent`,
      ]) {
        expect(refusalIn(await adb.shell(line), facts)?.code, line.line).toBe("unsupported");
      }
    });

    test("a setting that was never made reads as null", async () => {
      expect((await adb.shell(sh`settings get global antrean_absent`)).stdout).toBe("null\n");
    });

    test("the phone tells its Android id and boot id, the same each time", async () => {
      const identity = await identify(adb);
      expect(identity.androidId).toMatch(/^[\da-f]{8,16}$/);
      expect(identity.bootId).toMatch(/^[\da-f-]{36}$/);
      expect(await identify(adb)).toEqual(identity);
    });

    test("a file with an awkward name goes there and back, and a missing file or socket is not found", async () => {
      const [path, bytes] = [`/data/local/tmp/antrean ${randomUUID()}, 文件's`, randomBytes(300_000)];
      onTestFinished(async () => void (await adb.shell(sh`rm -f ${path}`)));
      await expect(adb.pull(path)).rejects.toMatchObject({ code: "not_found" });
      expect(await adb.stat([path])).toEqual([{ own: undefined, followed: undefined }]);
      await adb.push(Readable.from([bytes]), path);
      expect(await adb.stat([path])).toMatchObject([{ own: { bytes: 300_000 }, followed: { bytes: 300_000 } }]);
      expect((await buffer(await adb.pull(path))).equals(bytes)).toBe(true);
      await expect(adb.openSocket("antrean-absent")).rejects.toMatchObject({ code: "not_found" });
    });
  });

  describe("the doctor's probes", () => {
    test.for([...phoneProbes, ...toolProbes(catalogue)])("$check", async (probe, { signal, skip }) => {
      const unsupported = catalogue.get(probe.check)?.unsupported?.(phone);
      if (unsupported) skip(word(unsupported));
      const { status, detail, remedy } = await probe.try(phone, { clock: systemClock, signal });
      expect(status, `${word(detail)} ${remedy ? word(remedy) : ""}`).toBe("ok");
    });
  });

  describe("screen", () => {
    test("the window manager, a screenshot and a dump agree on the app and the size", async () => {
      await helper.stop();
      const { window, app, size } = await readFocus(phone);
      expect(await sharp(await screencap(adb)).metadata()).toMatchObject({ ...size, format: "png" });
      expect(await dumpScreen(phone)).toMatchObject({ app: window ?? app, ...size });
    });

    test("the helper sees what the shell sees", async () => {
      const { screen } = await helper.snapshot();
      const [{ window, app, size }, { awake, locked }] = [await readFocus(phone), await readReadiness(phone)];
      expect(screen).toMatchObject({ app: window ?? app, ...size });
      expect(elementsOf(screen)).not.toEqual([]);
      expect(helper.state).toMatchObject({ interactive: awake, locked });
      expect(screen.windows.some(({ kind }) => kind === "keyboard")).toBe(await readKeyboardShown(phone));
    });

    test("the helper's leaving does not undo a change of auto-rotate", async () => {
      const key = sh`system accelerometer_rotation`;
      const read = async () => (await adb.shell(sh`settings get ${key}`)).stdout.trim();
      const [before] = [await read(), await helper.start()];
      onTestFinished(async () => void (await adb.shell(sh`settings put ${key} ${before}`)));
      const other = before === "1" ? "0" : "1";
      await adb.shell(sh`settings put ${key} ${other}`);
      await helper.stop();
      expect(await read()).toBe(other);
    });

    test("the helper scales frames, and knows the apps' names", async () => {
      const { width, height } = await sharp((await helper.frame({ maxSide: 400 })).jpeg).metadata();
      expect(Math.max(width, height)).toBe(400);
      expect(await helper.apps()).toContainEqual({ packageName: "com.android.settings", label: expect.any(String) });
    });
  });

  describe("a change is read back, and its undo restores what was there", () => {
    type State = { mode?: string; percent?: number };
    const nudge = ({ percent = 0 }: State) => ({ direction: percent > 30 ? "down" : "up" });

    test.for([
      { area: "brightness", change: nudge },
      { area: "volume", change: nudge },
      // A schedule may have turned it on, and that cannot be put back.
      { area: "dnd", change: ({ mode }: State) => (mode === "off" ? { mode: "priority" } : undefined) },
    ])("$area", async ({ area, change }, { skip }) => {
      const bench = startQueue({
        catalogue,
        device: id,
        phones: {
          canonical: (each) => directory.canonical(each),
          status: (each) => ({ ...directory.status(each), inUse: false }),
          onChange: (listener) => directory.onChange(listener),
          open: (each, signal) => directory.open(each, signal),
          takeScreen: () => Promise.reject(new Error("These tools need no screen")),
          releaseScreen: () => {},
        },
      });
      onTestFinished(bench.close);
      async function call(name: string, input: Record<string, unknown> = {}) {
        let task = await bench.call(name, input);
        if (task.status === "waiting_approval") task = await bench.approve(task);
        return { task, step: bench.steps(task).at(-1) };
      }
      const tool = catalogue.get(`${area}_set`);
      const unsupported = tool?.unsupported?.(phone);
      if (unsupported) skip(word(unsupported));
      if (tool?.needsScreen?.(phone)) skip("on this Android it is changed through the Settings app");
      const before = (await call(`${area}_get`)).step?.output as State;
      const input = change(before) ?? skip("it is on already");
      const { task, step } = await call(`${area}_set`, input);
      const back = step?.prepared && tool?.undo?.({ ...step.prepared, input: tool.input.parse(input) });
      const undone = back && (await call(back.tool, back.input));
      expect(step?.outcome, JSON.stringify(task.summary ?? task.wait)).toBe("confirmed");
      expect(step?.output).not.toEqual(before);
      expect(undone?.step?.outcome).toBe("confirmed");
      expect(undone?.step?.prepared?.setting?.to).toBe(step?.prepared?.setting?.from);
    });
  });
});
