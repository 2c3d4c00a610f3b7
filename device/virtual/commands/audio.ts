import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines, option, type Reply } from "../shell/table.ts";

const STREAMS = {
  call: { id: 0, name: "VOICE_CALL", min: 1, max: 7 },
  system: { id: 1, name: "SYSTEM", min: 0, max: 7 },
  ring: { id: 2, name: "RING", min: 0, max: 7 },
  music: { id: 3, name: "MUSIC", min: 0, max: 15 },
  alarm: { id: 4, name: "ALARM", min: 1, max: 7 },
  notification: { id: 5, name: "NOTIFICATION", min: 0, max: 7 },
  accessibility: { id: 10, name: "ACCESSIBILITY", min: 1, max: 15 },
};

/** In the order of the setting `mode_ringer`. */
const RINGERS = ["SILENT", "VIBRATE", "NORMAL"] as const;

const PANEL_MS = 3000;

type Stream = keyof typeof STREAMS;
type Ringer = (typeof RINGERS)[number];

const streams = Object.keys(STREAMS) as Stream[];

export class Audio {
  readonly #phone: VirtualPhone;
  readonly volumes: Record<Stream, number> = {
    call: 5,
    system: 5,
    ring: 5,
    music: 7,
    alarm: 6,
    notification: 5,
    accessibility: 7,
  };
  #ringer: Ringer = "NORMAL";
  /** The volume panel, while it shows. */
  panel: { unfolded: boolean } | undefined;
  #panelTimer: NodeJS.Timeout | undefined;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
    this.ringer = "NORMAL";
  }

  get ringer(): Ringer {
    return this.#ringer;
  }

  set ringer(mode: Ringer) {
    this.#ringer = mode;
    this.#phone.settings.seed("global", { mode_ringer: RINGERS.indexOf(mode) });
    this.#phone.record("ringer", { mode });
  }

  /** Shows the volume panel, or keeps it for longer. */
  showPanel(unfolded = false): void {
    this.panel = { unfolded };
    clearTimeout(this.#panelTimer);
    this.#panelTimer = setTimeout(() => {
      this.panel = undefined;
      this.#phone.changed();
    }, PANEL_MS).unref();
    this.#phone.changed();
  }

  /** Sets a volume within its range. A stream that Do Not Disturb has muted ignores the change. */
  setVolume(stream: Stream, wanted: number): void {
    if (this.#silenced(stream)) return;
    const level = Math.max(STREAMS[stream].min, Math.min(STREAMS[stream].max, wanted));
    const ringer = level === 0 ? "VIBRATE" : "NORMAL";
    if (stream === "ring" && this.ringer !== ringer) this.ringer = ringer;
    this.volumes[stream] = level;
    this.#phone.record("volume", { stream, level });
  }

  commands(): Commands {
    const { api } = this.#phone;
    return {
      "dumpsys audio": () => this.#dump(),
      "media volume": api < 30 && ((args) => this.#volume(args)),
      "cmd media_session volume": api >= 30 && ((args) => this.#volume(args)),
      "cmd audio":
        api >= 34 &&
        (([verb]) => {
          if (verb !== undefined) return;
          const help = lines("Audio manager commands:", "  help", "    Print this help text.");
          return api >= 36 ? help + lines("  set-ringer-mode NORMAL|SILENT|VIBRATE", "    Sets the Ringer mode") : help;
        }),
      "cmd audio set-ringer-mode":
        api >= 36 &&
        (([word]) => {
          const mode = RINGERS.find((known) => known === word);
          const stderr = "Error: invalid value of ringerMode, should be one of NORMAL|SILENT|VIBRATE\n";
          if (!mode) return { stderr, exitCode: 1 };
          this.ringer = mode;
        }),
    };
  }

  #silenced(stream: Stream): boolean {
    const { mode } = this.#phone.dnd;
    if (stream === "call" || stream === "accessibility") return false;
    return mode === "none" || (mode === "alarms" && stream !== "music" && stream !== "alarm");
  }

  #muted(stream: Stream): boolean {
    return this.#silenced(stream) || (this.ringer !== "NORMAL" && ["system", "ring", "notification"].includes(stream));
  }

  #audible(stream: Stream): number {
    return this.#muted(stream) ? 0 : this.volumes[stream];
  }

  #volume(args: string[]): Reply {
    const id = Number(option(args, "--stream") ?? 3);
    const stream = streams.find((name) => STREAMS[name].id === id);
    if (!stream) return { stderr: `java.lang.IllegalArgumentException: Bad stream type ${id}\n`, exitCode: 255 };
    const { name, min, max } = STREAMS[stream];
    const [level, adjustment, get] = [option(args, "--set"), option(args, "--adj"), args.includes("--get")];
    const say = (text: string): string => `[${this.#phone.api >= 33 ? "V" : "v"}] ${text}`;
    const stdout = lines(
      args.includes("--stream") && say(`will control stream=${id} (STREAM_${name})`),
      level !== undefined && say(`will set volume to index=${level}`),
      adjustment !== undefined && say("will adjust volume"),
      get && say("will get volume"),
      say("Connecting to AudioService"),
    );
    if (level !== undefined) {
      if (!(Number(level) >= min && Number(level) <= max)) {
        return {
          stdout,
          stderr: `Error: invalid volume index ${level} for stream ${id} (should be in [${min}..${max}])\n`,
        };
      }
      this.setVolume(stream, Number(level));
    }
    if (args.includes("--show")) this.showPanel();
    if (adjustment === "raise") this.setVolume(stream, this.volumes[stream] + 1);
    if (adjustment === "lower") this.setVolume(stream, this.volumes[stream] - 1);
    return stdout + lines(get && say(`volume is ${this.#audible(stream)} in range [${min}..${max}]`));
  }

  #dump(): string {
    const blocks = streams.map((stream) =>
      lines(
        `- STREAM_${STREAMS[stream].name}:`,
        `   Muted: ${this.#muted(stream)}`,
        `   Min: ${STREAMS[stream].min}`,
        `   Max: ${STREAMS[stream].max}`,
        this.#phone.api >= 29 && `   streamVolume:${this.#audible(stream)}`,
        `   Current: ${stream === "call" ? "1 (earpiece)" : "2 (speaker)"}: ${this.volumes[stream]}, 40000000 (default): 5`,
        `   Devices: ${stream === "call" ? "earpiece" : "speaker"}`,
      ),
    );
    const mode = this.#silenced("ring") ? "SILENT" : this.ringer;
    const ringer = lines("Ringer mode: ", `- mode (internal) = ${mode}`, `- mode (external) = ${mode}`);
    return `Stream volumes (device: index)\n${blocks.join("")}\n${ringer}`;
  }
}
