import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines, type Reply } from "../shell/table.ts";
import type { App } from "../ui/app.ts";
import { button, column, item, scaffold } from "../ui/widgets.ts";

const STATES = { stopped: 1, paused: 2, playing: 3 };
const SEEK_MS = 10_000;

/** A music player, and the media session through which Android controls it. It makes no sound. */
export class Music implements App {
  readonly #phone: VirtualPhone;
  readonly packageName = "com.android.music";
  readonly label = "Music";
  readonly icon = "sound";
  readonly colour = "#8a4fbf";
  readonly activities: App["activities"] = {
    ".MusicBrowserActivity": {
      render: (page) => {
        const toggle = button(this.state === "playing" ? "Pause" : "Play", () => this.#dispatch("play-pause"));
        const controls = column([toggle, button("Next", () => this.#dispatch("next"))], { padding: [20, 8], gap: 8 });
        return scaffold(page, "Music", [item(this.track.title, { summary: this.track.artist }), controls]);
      },
    },
  };
  tracks = [
    { title: "Rasa Sayange", artist: "Traditional" },
    { title: "Gymnopédie No. 1", artist: "Erik Satie" },
    { title: "Clair de lune", artist: "Claude Debussy" },
  ];
  index = 0;
  positionMs = 42_000;
  /** Undefined while it has no session. */
  state: keyof typeof STATES | undefined = "paused";

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  get track(): { title: string; artist: string } {
    return this.tracks.at(this.index % this.tracks.length) ?? { title: "", artist: "" };
  }

  commands(): Commands {
    const dispatch = ([key = ""]: string[]): Reply => this.state && this.#dispatch(key);
    return {
      [this.#phone.api >= 30 ? "cmd media_session dispatch" : "media dispatch"]: dispatch,
      "dumpsys media_session": () => this.#dump(),
    };
  }

  #dispatch(key: string): Reply {
    if (key === "play-pause") return this.#dispatch(this.state === "playing" ? "pause" : "play");
    if (key === "play") this.state = "playing";
    else if (key === "pause") this.state = "paused";
    else if (key === "stop") this.state = "stopped";
    else if (key === "rewind") this.positionMs = Math.max(0, this.positionMs - SEEK_MS);
    else if (key === "fast-forward") this.positionMs += SEEK_MS;
    else if (key === "next" || key === "previous") {
      this.index += key === "next" ? 1 : -1;
      this.positionMs = 0;
    } else return { stderr: `Error: unknown dispatch code '${key}'\n` };
    this.#phone.record("media", { key });
  }

  #session(state: keyof typeof STATES): string[] {
    const shown = this.#phone.api >= 34 ? `${state.toUpperCase()}(${STATES[state]})` : STATES[state];
    const rows = [
      "ownerPid=15737, ownerUid=10122, userId=0",
      `package=${this.packageName}`,
      "active=true",
      `state=PlaybackState {state=${shown}, position=${this.positionMs}, buffered position=0, speed=1.0, updated=273600000, actions=895, custom actions=[], active item id=-1, error=null}`,
      `metadata: size=4, description=${this.track.title}, ${this.track.artist}, null`,
      "queueTitle=null, size=0",
    ];
    return [`    Music ${this.packageName}/Music (userId=0)`, ...rows.map((row) => `      ${row}`)];
  }

  #dump(): string {
    return lines(
      ...["MEDIA SESSION SERVICE (dumpsys media_session)", "", "User Records:", "Record for full_user=0"],
      `  Sessions Stack - have ${this.state ? 1 : 0} sessions:`,
      ...(this.state ? this.#session(this.state) : []),
      "Audio playback (lastly played comes first)",
    );
  }
}
