import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import type { ActContext } from "../../../core/contract/tool.ts";
import { sh } from "../../adb/command.ts";
import type { Phone } from "../../phones/phone.ts";
import { refusalIn, run } from "../../phones/refusal.ts";

const words = defineMessages("flowPermissions", {
  set: { en: "Set the permissions of {app}", id: "Atur izin {app}" },
  notInstalled: { en: "{app} is not installed.", id: "{app} tidak terpasang." },
});

const PREFIX = "android.permission.";
const ALL_FILES = `${PREFIX}MANAGE_EXTERNAL_STORAGE`;
const STORAGE = ["READ_EXTERNAL_STORAGE", "WRITE_EXTERNAL_STORAGE"];

/** Maestro's short names. */
const GROUPS = new Map(
  Object.entries({
    bluetooth: ["BLUETOOTH_CONNECT", "BLUETOOTH_SCAN"],
    calendar: ["READ_CALENDAR", "WRITE_CALENDAR"],
    camera: ["CAMERA"],
    contacts: ["READ_CONTACTS", "WRITE_CONTACTS"],
    location: ["ACCESS_FINE_LOCATION", "ACCESS_COARSE_LOCATION"],
    medialibrary: [...STORAGE, "READ_MEDIA_AUDIO", "READ_MEDIA_IMAGES", "READ_MEDIA_VIDEO"],
    microphone: ["RECORD_AUDIO"],
    notifications: ["POST_NOTIFICATIONS"],
    phone: ["CALL_PHONE", "ANSWER_PHONE_CALLS"],
    sms: ["READ_SMS", "RECEIVE_SMS", "SEND_SMS"],
    storage: STORAGE,
  }),
);

/** The permissions that an installed app asks for. */
export async function requestedBy(phone: Phone, app: string): Promise<string[]> {
  const dump = await run(phone, sh`dumpsys package ${app}`);
  if (!dump.includes(`Package [${app}]`)) throw new Fault("not_found", words.notInstalled({ app }));
  return /requested permissions:\n((?: {6}.*\n)*)/.exec(dump)?.[1]?.match(/(?<=^ +)[\w.]+/gm) ?? [];
}

/**
 * Sets the permissions that the app asks for, and passes over the rest, such as those of iOS. A phone that forbids it
 * makes the step wait only if the flow `insists`, having written them out.
 */
export async function applyPermissions(
  context: ActContext<Phone>,
  app: string,
  requested: string[],
  { all, ...named }: Record<string, string>,
  insists: boolean,
): Promise<void> {
  const { phone } = context;
  const { user } = phone.facts;
  const wanted = new Map(all === undefined ? [] : requested.map((name) => [name, all]));
  for (const [name, value] of Object.entries(named)) {
    for (const full of GROUPS.get(name)?.map((short) => PREFIX + short) ?? [name]) wanted.set(full, value);
  }
  const commands = [...wanted]
    .filter(([name]) => requested.includes(name))
    .map(([name, value]) => {
      const mode = value === "allow" || value === "deny" ? value : "default";
      if (name === ALL_FILES) return sh`appops set --uid ${app} MANAGE_EXTERNAL_STORAGE ${mode}`;
      return sh`pm ${mode === "allow" ? "grant" : "revoke"} --user ${user} ${app} ${name}`;
    });
  if (commands.length === 0) return;
  const set = async (): Promise<void> => {
    const result = await phone.adb.shell(
      commands.reduce((before, next) => sh`${before}; ${next}`),
      { timeoutMs: 60_000 },
    );
    // Android complains of each permission that is not granted at run time, and those do not count.
    const refusals = result.stderr
      .split("\n")
      .map((stderr) => refusalIn({ stdout: "", stderr, exitCode: 1 }, phone.facts));
    const forbidden = refusals.find(
      (refusal) => refusal?.code === "permission" && /GRANT_RUNTIME|REVOKE_RUNTIME/.test(refusal.message),
    );
    if (forbidden && insists) throw forbidden;
  };
  await context.send(words.set({ app }), set, { incidental: true });
}
