import { distance } from "fastest-levenshtein";
import { fold } from "../../screen/text.ts";

export interface App {
  package: string;
  /** The launcher's label, or without the helper a name made from the package. */
  name: string;
}

/** What people call a kind of app in English and Indonesian, and what the packages of such apps are called. */
const KINDS: readonly (readonly [names: string, packages: RegExp])[] = [
  ["settings|setting|pengaturan|setelan", /^com\.android\.(tv\.)?settings$/],
  ["notes|note|notepad|catatan|memo", /\b(notes?|notepad|memo|keep)\b/],
  ["messages|message|messaging|sms|pesan|perpesanan", /\b(messaging|messages|mms)\b/],
  ["phone|dialer|dialler|telepon|telpon|panggilan", /\bdialer\b/],
  ["contacts|contact|kontak", /\bcontacts\b/],
  ["camera|kamera", /camera\d?\b/i],
  ["gallery|photos|galeri|foto|album", /\b(gallery(3d)?|photos)\b/],
  ["calendar|kalender", /\bcalendar\b/],
  ["clock|alarm|jam", /\b(deskclock|clockpackage|clock|alarmclock)\b/],
  ["calculator|kalkulator", /calculator\d?\b/],
  ["browser|internet|peramban", /\b(chrome|s?browser|firefox)\b/],
  [
    "files|file manager|my files|berkas|file|pengelola file|file saya",
    /\b(documentsui|files|myfiles|file(manager|explorer))\b/,
  ],
  ["maps|map|peta", /\bmaps\b/],
  ["email|e-mail|mail|surel", /\b(gm|email|outlook)\b/],
  ["music|musik", /\bmusic\b/],
  ["weather|cuaca", /\bweather\d?\b/],
  ["play store|google play|app store|toko aplikasi", /^com\.android\.vending$/],
  ["gmail", /^com\.google\.android\.gm$/],
  ["whatsapp|wa", /^com\.whatsapp$/],
];

const FILLER = new Set(["com", "org", "net", "android", "app", "apps", "mobile", "client", "main", "free"]);

/** The most telling word of a package's name, since no shell command gives an app's label. */
export function nameFromPackage(app: string): string {
  const last = app.split(".").findLast((part) => !FILLER.has(part)) ?? app;
  return last.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

function squeeze(text: string): string {
  return fold(text).replace(/[\s_-]/g, "");
}

/** The apps that the strictest reading of the name finds: its package, its label, its kind, then a word of either. */
export function matchApps<Found extends App>(apps: readonly Found[], said: string): Found[] {
  const wanted = fold(said);
  const kind = KINDS.find(([names]) => names.split("|").includes(wanted));
  const readings: ((app: App) => boolean | undefined)[] = [
    (app) => app.package.toLowerCase() === wanted,
    (app) => squeeze(app.name) === squeeze(said),
    (app) => kind?.[0].split("|").includes(fold(app.name)) || kind?.[1].test(app.package),
    (app) => ` ${fold(app.name)} `.includes(` ${wanted} `),
    (app) => app.package.split(".").some((part) => !FILLER.has(part) && squeeze(part) === squeeze(said)),
  ];
  return readings.map((reading) => apps.filter(reading)).find((matches) => matches.length > 0) ?? [];
}

export function nearestApps(apps: readonly App[], said: string): App[] {
  const cost = (app: App): number => distance(fold(said), fold(app.name));
  return apps.toSorted((a, b) => cost(a) - cost(b)).slice(0, 3);
}
