import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Duplex } from "node:stream";
import { Clock } from "./apps/clock.ts";
import { dialerApp } from "./apps/dialer.ts";
import { mailApp } from "./apps/mail.ts";
import { Messages } from "./apps/messages.ts";
import { Music } from "./apps/music.ts";
import { Notes } from "./apps/notes.ts";
import { settingsApp } from "./apps/settings.ts";
import { browserApp, mapsApp, pinboardApp } from "./apps/viewers.ts";
import { Access } from "./commands/access.ts";
import { Activities } from "./commands/activities.ts";
import { Audio } from "./commands/audio.ts";
import { Automation } from "./commands/automation.ts";
import { Battery } from "./commands/battery.ts";
import { Bluetooth } from "./commands/bluetooth.ts";
import { Calls } from "./commands/calls.ts";
import { Connectivity } from "./commands/connectivity.ts";
import { Content } from "./commands/content.ts";
import { Display } from "./commands/display.ts";
import { DoNotDisturb } from "./commands/dnd.ts";
import { Finger } from "./commands/finger.ts";
import { Input } from "./commands/input.ts";
import { Installer } from "./commands/installer.ts";
import { Location } from "./commands/location.ts";
import { Lock } from "./commands/lock.ts";
import { Logs } from "./commands/logs.ts";
import { Networks } from "./commands/networks.ts";
import { Notifications } from "./commands/notifications.ts";
import { Packages } from "./commands/packages.ts";
import { Permissions } from "./commands/permissions.ts";
import { Power } from "./commands/power.ts";
import { Preferences } from "./commands/preferences.ts";
import { Properties } from "./commands/properties.ts";
import { Screencap } from "./commands/screencap.ts";
import { Settings } from "./commands/settings.ts";
import { Storage } from "./commands/storage.ts";
import { System } from "./commands/system.ts";
import { Testing } from "./commands/testing.ts";
import { Usage } from "./commands/usage.ts";
import { Wifi } from "./commands/wifi.ts";
import { WindowDumps } from "./commands/window-dumps.ts";
import { WirelessDebugging } from "./commands/wireless-debugging.ts";
import { Companion } from "./companion/companion.ts";
import { type Delays, delayPresets, Faults } from "./faults.ts";
import { type Profile, type ProfileName, profiles } from "./profiles.ts";
import { createFiles } from "./shell/files.ts";
import { Shell } from "./shell/shell.ts";
import { type Commands, CommandTable } from "./shell/table.ts";
import { readCapture } from "./ui/capture.ts";
import { Keys } from "./ui/keys.ts";
import { Tasks } from "./ui/tasks.ts";
import { Touch } from "./ui/touch.ts";
import { Ui } from "./ui/ui.ts";

export interface PhoneOptions {
  profile?: ProfileName;
  serial?: string;
  /** The bytes of a `uiautomator` dump, to be shown whatever is tapped. */
  screen?: Uint8Array;
  delays?: keyof typeof delayPresets;
}

/** Something that really happened: a stream (`open`), a program (`command`, with `argv`), or an effect. */
export interface LogEntry {
  kind: string;
  [detail: string]: unknown;
}

type Connection = "device" | "unauthorized" | "offline" | "unplugged";

const MAX_LOG_ENTRIES = 100_000;

export class VirtualPhone {
  readonly profileName: ProfileName;
  readonly profile: Profile;
  readonly api: number;
  readonly serial: string;
  readonly delays: Delays;
  readonly log: LogEntry[] = [];
  readonly events = new EventEmitter<{ log: [LogEntry]; changed: []; connection: [] }>().setMaxListeners(0);
  readonly faults = new Faults();
  readonly files = createFiles();
  readonly table = new CommandTable();
  readonly shell = new Shell(this);
  /** What listens on the phone, by adb's name for it: `localabstract:NAME` or `tcp:PORT`. */
  readonly sockets = new Map<string, (stream: Duplex) => void>();
  /** The phone's clock, in milliseconds since the epoch. */
  now: () => number = Date.now;

  readonly ui = new Ui(this);
  readonly tasks = new Tasks(this);
  readonly touch = new Touch(this);
  readonly keys = new Keys(this);

  readonly props: Properties;
  readonly settings: Settings;
  readonly dnd: DoNotDisturb;
  readonly audio: Audio;
  readonly wifi: Wifi;
  readonly bluetooth: Bluetooth;
  readonly networks: Networks;
  readonly connectivity: Connectivity;
  readonly logs: Logs;
  readonly testing: Testing;
  readonly system: System;
  readonly display: Display;
  readonly battery: Battery;
  readonly power: Power;
  readonly wireless: WirelessDebugging;
  readonly lock: Lock;
  readonly calls: Calls;
  readonly finger: Finger;
  readonly automation: Automation;
  readonly screencap: Screencap;
  readonly packages: Packages;
  readonly access: Access;
  readonly installer: Installer;
  readonly preferences: Preferences;
  readonly usage: Usage;
  readonly location: Location;
  readonly notifications: Notifications;
  readonly music: Music;
  readonly companion: Companion;
  readonly notes: Notes;
  readonly messages: Messages;
  readonly content: Content;
  readonly storage: Storage;
  readonly clock: Clock;

  #connection: Connection = "device";

  constructor(options: PhoneOptions = {}) {
    this.profileName = options.profile ?? "api34";
    this.profile = profiles[this.profileName];
    this.api = this.profile.api;
    this.serial = options.serial ?? `VIRTUAL${randomBytes(4).toString("hex").toUpperCase()}`;
    this.delays = { ...delayPresets[options.delays ?? "instant"] };

    this.props = this.add(new Properties(this));
    this.settings = this.add(new Settings(this));
    this.dnd = this.add(new DoNotDisturb(this));
    this.audio = this.add(new Audio(this));
    this.wifi = this.add(new Wifi(this));
    this.bluetooth = this.add(new Bluetooth(this));
    this.networks = this.add(new Networks(this));
    this.connectivity = this.add(new Connectivity(this));
    this.logs = this.add(new Logs(this));
    this.system = this.add(new System(this));
    this.display = this.add(new Display(this));
    this.battery = this.add(new Battery());
    this.power = this.add(new Power(this));
    this.wireless = this.add(new WirelessDebugging(this));
    this.lock = this.add(new Lock(this));
    this.calls = this.add(new Calls(this));
    this.finger = this.add(new Finger(this));
    this.automation = this.add(new Automation(this));
    this.screencap = this.add(new Screencap(this));
    this.packages = this.add(new Packages(this));
    this.companion = this.add(new Companion(this));
    this.add(new Activities(this));
    this.add(new Input(this));
    this.testing = this.add(new Testing(this));
    this.add(new WindowDumps(this));

    this.packages.addApp(settingsApp, { system: true });
    this.notes = this.packages.addApp(new Notes());
    this.messages = this.packages.addApp(new Messages(), { system: true });
    this.content = this.add(new Content(this));
    this.storage = this.add(new Storage(this));
    this.clock = this.add(this.packages.addApp(new Clock(this), { system: true }));
    for (const app of [dialerApp, mailApp]) this.packages.addApp(app, { system: true });
    this.add(new Permissions(this));
    this.access = this.add(new Access(this));
    this.installer = this.add(new Installer(this));
    this.preferences = this.add(new Preferences(this));
    this.usage = this.add(new Usage(this));
    this.location = this.add(new Location(this));
    this.notifications = this.add(new Notifications(this));
    this.music = this.add(this.packages.addApp(new Music(this), { system: true }));
    this.packages.addApp(browserApp, { system: true });
    this.packages.addApp(mapsApp, { system: true, granted: new Set(mapsApp.permissions) });
    this.packages.addApp(pinboardApp, { versionCode: 12, versionName: "1.2" });
    if (options.screen) this.show(options.screen);
    this.log.length = 0;
  }

  /** Shows a `uiautomator` dump from now on, whatever is tapped, on a display of its size. */
  show(dump: Uint8Array): void {
    const capture = readCapture(dump);
    const { width, height, rotation, packageName } = capture;
    this.ui.capture = capture;
    this.display.physical = rotation % 2 ? { width: height, height: width } : { width, height };
    this.display.rotate(rotation);
    if (!this.packages.installed.has(packageName)) this.packages.register(packageName);
  }

  /** Adds an area's commands, which replace any of the same name. */
  add<Area extends { commands(): Commands }>(area: Area): Area {
    this.table.add(area.commands());
    return area;
  }

  /** How adb sees the phone. Leaving `device` cuts every open stream. */
  get connection(): Connection {
    return this.#connection;
  }

  set connection(state: Connection) {
    if (state === this.#connection) return;
    this.#connection = state;
    this.events.emit("connection");
    this.record("connection", { state });
  }

  record(kind: string, details: Record<string, unknown> = {}): void {
    const entry = { ...details, kind };
    if (this.log.push(entry) > MAX_LOG_ENTRIES) this.log.splice(0, MAX_LOG_ENTRIES / 2);
    this.events.emit("log", entry);
    // Opening a stream changes nothing but the log, and a watched screen is laid out again at every change.
    if (kind !== "open") this.changed();
  }

  /** Tells those who wait that the state has changed. Call it after writing to a plain field. */
  changed(): void {
    this.events.emit("changed");
  }

  logged(kind: string): LogEntry[] {
    return this.log.filter((entry) => entry.kind === kind);
  }

  /** The programs that ran, each as its arguments joined by spaces, that start with this text. */
  ran(prefix = ""): string[] {
    return this.logged("command")
      .map((entry) => (entry.argv as string[]).join(" "))
      .filter((line) => line.startsWith(prefix));
  }

  /** Resolves with the condition's first truthy value. It is tried now and after each change. */
  waitFor<Value>(condition: () => Value): Promise<NonNullable<Value>> {
    return new Promise((resolve) => {
      const check = (): void => {
        const value = condition();
        if (!value) return;
        this.events.off("changed", check).off("log", check);
        resolve(value);
      };
      this.events.on("changed", check).on("log", check);
      check();
    });
  }

  /** Runs `effect` after a delay, or at once where there is none. */
  after(ms: number, effect: () => void): void {
    if (ms > 0) setTimeout(effect, ms).unref();
    else effect();
  }
}
