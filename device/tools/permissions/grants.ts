import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { type Bilingual, defineMessages, inBoth, type Message } from "../../../core/contract/message.ts";
import type { Phrase } from "../../../core/contract/phrases.ts";
import type { Doubt, Prepared, Tool } from "../../../core/contract/tool.ts";
import { chain, sh } from "../../adb/command.ts";
import type { Phone } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { type Grant, readPackage } from "../apps/package-dump.ts";
import { appField, appLabel, askApp, findApp, THE_APP } from "../apps/resolve.ts";
import { defineTool } from "../define.ts";
import type { Context } from "../screen/observe.ts";
import { lastingMs, minutes, timed } from "../shapes/setting.ts";
import {
  askPermission,
  permissionChoices,
  permissionField,
  permissionTest,
  runtimePermissions,
  shortName,
} from "./groups.ts";

const words = defineMessages("grants", {
  grant: { en: "Grant {names} to {app}", id: "Berikan izin {names} kepada {app}" },
  revoke: { en: "Take {names} from {app}", id: "Cabut izin {names} dari {app}" },
  held: { en: "granted: {names}", id: "diberikan: {names}" },
  noneHeld: { en: "not granted", id: "tidak diberikan" },
  closes: {
    en: "Android closes an app when it loses a permission.",
    id: "Android menutup aplikasi yang izinnya dicabut.",
  },
  skipped: {
    en: "The system or a policy has fixed {names}, which will stay as it is.",
    id: "Sistem atau kebijakan telah mengunci {names}, sehingga tidak akan berubah.",
  },
  notAsked: {
    en: "{app} asks for no permission “{said}” that can be changed on this phone.",
    id: "{app} tidak meminta izin “{said}” yang dapat diubah di ponsel ini.",
  },
  granted: { en: "{app} has {names}.", id: "{app} memiliki izin {names}." },
  revoked: { en: "{app} does not have {names}.", id: "{app} tidak memiliki izin {names}." },
  wasGranted: { en: "{app} already had {names}.", id: "{app} memang sudah memiliki izin {names}." },
  wasRevoked: { en: "{app} was already without {names}.", id: "{app} memang tidak memiliki izin {names}." },
  ignored: {
    en: "Android left {names} as it was for {app}. It may be restricted, or depend on another permission.",
    id: "Android tidak mengubah {names} untuk {app}. Izin itu mungkin dibatasi, atau bergantung pada izin lain.",
  },
});

const input = z.strictObject({ app: appField, permission: permissionField, minutes });
const output = z.object({ package: z.string(), granted: z.array(z.string()), denied: z.array(z.string()) });

/** `changing` are those of `names` that are not yet as wanted. */
type Facts = { package: string; names: string[]; changing: string[] };

const heldLabel = (names: string[]): Message =>
  names.length > 0 ? words.held({ names: names.map(shortName) }) : words.noneHeld();

async function readGrants(phone: Phone, app: string): Promise<[string, Grant][]> {
  return runtimePermissions(await readPackage(phone, app), phone.facts.apiLevel);
}

async function prepare(
  grant: boolean,
  given: z.output<typeof input>,
  context: Context,
): Promise<Prepared<Facts, string> | Doubt> {
  const isNamed = permissionTest(given.permission);
  const app = await findApp(context, given.app);
  if ("question" in app) return app;
  const named = (await readGrants(context.phone, app.package)).filter(([name]) => isNamed(name));
  if (named.length === 0) throw new Fault("not_found", words.notAsked({ app: app.name, said: given.permission }));
  const stuck = named.filter(([, { fixed, granted }]) => fixed && granted !== grant).map(([name]) => name);
  const skipped = words.skipped({ names: stuck.map(shortName) });
  const free = named.filter(([name]) => !stuck.includes(name));
  if (free.length === 0) throw new Fault("refused", skipped);

  const names = free.map(([name]) => name);
  const held = free.filter(([, { granted }]) => granted).map(([name]) => name);
  const changing = names.filter((name) => held.includes(name) !== grant);
  const forMs = lastingMs(given);
  const effect = (grant ? words.grant : words.revoke)({ app: app.name, names: names.map(shortName) });
  const preview = {
    target: appLabel(app),
    package: app.package,
    effect: timed(effect, forMs),
    before: heldLabel(held),
    after: heldLabel(grant ? names : []),
    warnings: [...(stuck.length > 0 ? [skipped] : []), ...((grant ? forMs : held.length) ? [words.closes()] : [])],
  };
  const from = held.length === 0 ? false : held.length === names.length || held.join();
  const key = `permission:${app.package}:${names}`;
  const facts = { package: app.package, names, changing };
  const setting = { key, from, to: grant, forMs };
  return { preview, facts, aim: app.name, action: `${key}=${grant}`, setting };
}

function permissionTool(grant: boolean, description: Bilingual, phrase: Phrase): Tool<Phone> {
  const [verb, opposite] = grant ? ["grant", "revoke"] : ["revoke", "grant"];
  return defineTool({
    name: `permission_${verb}`,
    description,
    input,
    output,
    risk: "change",
    holds: "phone",
    phrases: [
      { ...phrase, choices: { permission: permissionChoices }, ask: { ...askApp, ...askPermission }, timed: true },
    ],
    prepare: (given, context: Context) => prepare(grant, given, context),
    async act({ facts, preview }, { phone, send }) {
      // A background permission can be granted only once its foreground one is held.
      const order = facts.changing.toSorted(
        (a, b) => Number(a.includes("BACKGROUND")) - Number(b.includes("BACKGROUND")),
      );
      const commands = order.map((name) => sh`pm ${verb} --user ${phone.facts.user} ${facts.package} ${name}`);
      if (commands.length === 0) return;
      await send(preview.effect, () => run(phone, chain(commands)));
    },
    async verify({ facts, aim: app = facts.package }, { phone }) {
      const now = new Map(await readGrants(phone, facts.package));
      const granted = facts.names.filter((name) => now.get(name)?.granted);
      const denied = facts.names.filter((name) => !granted.includes(name));
      const missed = grant ? denied : granted;
      const [changed, already] = grant ? [words.granted, words.wasGranted] : [words.revoked, words.wasRevoked];
      const summary =
        missed.length > 0
          ? words.ignored({ app, names: missed.map(shortName) })
          : (facts.changing.length > 0 ? changed : already)({ app, names: facts.names.map(shortName) });
      return {
        outcome: missed.length > 0 ? "failed" : "confirmed",
        summary,
        output: { package: facts.package, granted, denied },
      };
    },
    undo: ({ facts }) =>
      facts.changing.length > 0
        ? { tool: `permission_${opposite}`, input: { app: facts.package, permission: facts.changing.join() } }
        : { tool: `permission_${verb}`, input: { app: facts.package, permission: facts.names.join() } },
  });
}

const ACCESS = "(permission|permissions|access)";

export const grantTools = [
  permissionTool(
    true,
    inBoth(
      "Grant an app a runtime permission that it asks for, for good or for some minutes.",
      "Berikan izin yang diminta sebuah aplikasi, seterusnya atau selama beberapa menit.",
    ),
    {
      en: [
        `(grant|give|allow) {permission} ${ACCESS} (to|for) ${THE_APP}`,
        `(grant|give|allow) ${THE_APP} ({permission} ${ACCESS}|${ACCESS} to [use] {permission})`,
        `(allow|let) ${THE_APP} [to] (use|access|send|show) {permission}`,
        `(allow|unblock|<on>) {permission} (for|from) ${THE_APP}`,
      ],
      id: [
        `(beri|berikan|kasih) (izin|akses) {permission} (ke|kepada|untuk|buat) ${THE_APP}`,
        `izinkan ${THE_APP} (mengakses|akses|memakai|pakai|menggunakan|mengirim) {permission}`,
        `(izinkan|<on>) [akses] {permission} (untuk|dari) ${THE_APP}`,
      ],
      example: { en: "allow pinboard to use the camera", id: "izinkan pinboard mengakses kamera" },
    },
  ),
  permissionTool(
    false,
    inBoth(
      "Take a runtime permission from an app, for good or for some minutes.",
      "Cabut izin dari sebuah aplikasi, seterusnya atau selama beberapa menit.",
    ),
    {
      en: [
        `(revoke|remove|take away|deny) {permission} ${ACCESS} (from|for|of|to) ${THE_APP}`,
        `(revoke|deny) ${THE_APP} ({permission} ${ACCESS}|${ACCESS} to {permission})`,
        `(stop|block) ${THE_APP} from (using|accessing|sending|showing) {permission}`,
        `(block|revoke|<off>) {permission} (for|from) ${THE_APP}`,
      ],
      id: [
        `(cabut|tolak|tarik) (izin|akses) {permission} [dari|untuk] ${THE_APP}`,
        `(blokir|<off>) [akses] {permission} (untuk|dari) ${THE_APP}`,
      ],
      example: { en: "revoke location access from maps", id: "cabut izin lokasi dari peta" },
    },
  ),
];
