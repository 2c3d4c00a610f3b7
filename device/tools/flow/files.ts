import { mkdir } from "node:fs/promises";
import { basename, extname } from "node:path";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { type FlowFile, type FlowStepOutput, flowFile } from "../../../core/contract/flow-steps.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { INCIDENTAL, type Report } from "../../../core/contract/tool.ts";
import { sh } from "../../adb/command.ts";
import type { RunningCommand } from "../../adb/link.ts";
import type { Phone, PhoneService } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { announce } from "../files/entries.ts";
import { type LocalFile, localFile } from "../local-files.ts";
import type { Context } from "../screen/observe.ts";
import { flowTool } from "./define.ts";

const words = defineMessages("flowFiles", {
  gallery: { en: "The phone's media", id: "Media ponsel" },
  add: { en: "Copy {names} to the phone", id: "Salin {names} ke ponsel" },
  added: { en: "Copied {names} to the phone.", id: "{names} disalin ke ponsel." },
  notMedia: { en: "{name} is no picture or video.", id: "{name} bukan gambar atau video." },
  screen: { en: "The screen, whichever app is in front", id: "Layar, aplikasi apa pun yang tampil" },
  start: { en: "Start recording the screen", id: "Mulai merekam layar" },
  started: {
    en: "The screen is being recorded, for at most 3 minutes.",
    id: "Layar sedang direkam, paling lama 3 menit.",
  },
  stop: { en: "Stop recording, and keep the video", id: "Hentikan rekaman, lalu simpan videonya" },
  stopped: { en: "The recording is saved.", id: "Rekaman sudah disimpan." },
  discard: { en: "Stop recording, and delete the video", id: "Hentikan rekaman, lalu hapus videonya" },
  discarded: { en: "The recording is deleted.", id: "Rekaman sudah dihapus." },
});

const FOLDERS: Record<string, string> = {
  png: "Pictures",
  jpg: "Pictures",
  jpeg: "Pictures",
  gif: "Pictures",
  webp: "Pictures",
  mp4: "Movies",
};
// One name for every run, so that what a stopped flow leaves behind does not pile up.
const RECORDING = "/data/local/tmp/antrean-flow.mp4";
const INTERRUPT = sh`pkill -INT -f ${`^screenrecord.*${RECORDING}`}`;

export function fileAt({ task, signal }: Context, { folder, name }: FlowFile): Promise<LocalFile> {
  return localFile({ task: { ...task, folder: folder ?? task.folder }, signal }, name);
}

export async function save(
  context: Context,
  file: FlowFile,
  source: Parameters<LocalFile["write"]>[0],
): Promise<string> {
  if (file.folder !== undefined) await mkdir(file.folder, { recursive: true });
  const local = await fileAt(context, file);
  await local.write(source, { overwrite: true });
  return local.path;
}

const media = flowTool({
  name: "flow_media",
  description: "Copy pictures and videos into the phone's gallery.",
  input: z.strictObject({ files: z.array(flowFile) }),
  risk: "change",
  holds: "phone",
  async prepare({ files }, context: Context) {
    const paths: string[] = [];
    for (const file of files) {
      const name = basename(file.name);
      const folder = FOLDERS[extname(name).slice(1).toLowerCase()];
      if (!folder) throw new Fault("usage", words.notMedia({ name }));
      (await fileAt(context, file)).demand();
      paths.push(`/sdcard/${folder}/${name}`);
    }
    return { preview: { target: words.gallery(), effect: words.add({ names: paths }) }, facts: { files: paths } };
  },
  async act({ input, facts: { files: paths } }, context) {
    const { phone, signal } = context;
    for (const [at, file] of input.files.entries()) {
      const [local, path = ""] = [await fileAt(context, file), paths[at]];
      await context.send(words.add({ names: [path] }), async () => {
        await phone.adb.push(local.read(), path, { signal });
        await run(phone, announce(path));
      });
    }
    return { outcome: "confirmed", summary: words.added({ names: paths }) };
  },
});

/** A recording outlasts the step that starts it. */
class Recorder implements PhoneService {
  readonly #phone: Phone;
  #running: RunningCommand | undefined;

  constructor(phone: Phone) {
    this.#phone = phone;
  }

  async start(): Promise<void> {
    await this.stop();
    await run(this.#phone, sh`rm -f ${RECORDING}`);
    this.#running = await this.#phone.adb.spawn(sh`screenrecord --bit-rate 1000000 ${RECORDING}`);
    this.#running.stdout.resume();
    this.#running.stderr.resume();
    this.#running.exited.catch(() => {});
  }

  /** The file is whole only after an interrupt. It may have ended by itself, at its time limit. */
  async stop(): Promise<void> {
    const running = this.#running;
    if (!running) return;
    this.#running = undefined;
    const giveUp = setTimeout(() => running.close(), 10_000);
    try {
      await this.#phone.adb.shell(INTERRUPT);
      await running.exited.catch(() => {});
    } finally {
      clearTimeout(giveUp);
      running.close();
    }
  }

  dispose(): void {
    this.#running?.close();
  }
}

const startRecording = flowTool({
  name: "flow_record_start",
  description: "Start recording the screen.",
  input: z.strictObject({}),
  risk: "private",
  holds: "screen",
  prepare: async () => ({ preview: { target: words.screen(), effect: words.start() }, facts: null }),
  async act(_intent, { phone, send }) {
    await send(words.start(), () => phone.service(Recorder).start());
    return { outcome: "unconfirmed", summary: words.started() };
  },
});

const stopRecording = flowTool({
  name: "flow_record_stop",
  description: "Stop the recording, and fetch or discard it.",
  input: z.strictObject({ file: flowFile.optional(), discard: z.boolean().optional() }),
  risk: "private",
  holds: "phone",
  prepare: async ({ discard }) => ({
    preview: { target: words.screen(), effect: discard ? words.discard() : words.stop() },
    facts: null,
  }),
  async act({ input: { file, discard }, preview: { effect } }, context) {
    const { phone } = context;
    await context.send(effect, () => phone.service(Recorder).stop(), INCIDENTAL);
    const kept = discard ? undefined : await fetchRecording(context, file);
    await context.send(effect, () => run(phone, sh`rm -f ${RECORDING}`), INCIDENTAL);
    return { outcome: "confirmed", summary: discard ? words.discarded() : words.stopped(), ...kept };
  },
});

async function fetchRecording(context: Context, file?: FlowFile): Promise<Partial<Report<FlowStepOutput>>> {
  const video = await context.phone.adb.pull(RECORDING, { signal: context.signal });
  return file
    ? { output: { files: [await save(context, file, video)] } }
    : { attachments: [await context.attach(await buffer(video), { mediaType: "video/mp4" })] };
}

export const fileTools = [media, startRecording, stopRecording];
