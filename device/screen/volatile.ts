import { type Element, elementsOf, isControl, nameOf, type Part, partsOf, shortId } from "./elements.ts";
import { gapBetween, heightOf } from "./geometry.ts";
import { once } from "./memo.ts";
import type { Screen, ScreenNode, ScreenWindow } from "./tree.ts";

const SYSTEM_UI = /\.(?:systemui|keyguard|aodservice)$/;
const LAUNCHER = /launcher|^com\.(?:miui|sonymobile|sonyericsson|lge)\.home$|\.trebuchet$|\.lawnchair/i;
const STATUS_ID =
  /clock|battery|charging|status_?bar(?!_latest)|(?:system|status)_?icons|signal|(?:wifi|mobile)_(?:combo|group)|carrier|keyguard_indication|(?:^|_)date(?:_|$)|net(?:work)?_?speed/i;
const GLANCE_ID = /clock|smartspace|weather|(?:^|_)(?:date|time)(?:_|$)/i;
const TICKING_CLASS = /(?:TextClock|AnalogClock|DigitalClock|Chronometer)$/;
const TICKING_ID =
  /(?<!alarm_?)clock(?:_?(?:view|text|time|label))?$|battery(?:_?(?:level|percent|percentage|text|status))?$|elapsed|countdown|chronometer|(?:current|remaining|playback)_?(?:time|position)|time_?(?:left|remaining|current)|exo_position/i;
const TIME =
  /^(?:[上下]午|午[前後]|오[전후])? ?(?:\p{Nd}{1,2}(?::\p{Nd}{2}){1,2}|(?:[01]?\d|2[0-3])\.[0-5]\d)(?:\s?[ap]\.?m\.?)?$/iu;
const LEVEL = /^\p{Nd}{1,3} ?%$/u;
const BATTERY = /^(?:battery|baterai)(?: level| charging| is at)?[:,]? \d{1,3} ?(?:%|percent|persen)\.?$/i;
const COUNTDOWN =
  /^(?:resend(?: code)?|retry|try again|(?:code )?expires|kirim ulang(?: kode)?|berakhir) (?:in|dalam) (?:\d{1,2}:\d\d|\d{1,3} ?(?:s|secs?|seconds?|detik))\.?$/i;
const AGE =
  /^(?:(?:last )?(?:updated|synced|used|seen|edited|checked|active|diperbarui):? )?(?:just now|baru saja|刚刚|\d+ ?(?:s|m|h|secs?|seconds?|mins?|minutes?|hrs?|hours?)\.? ago|\d+ (?:detik|menit|mnt|jam) (?:yang )?lalu|\d+ ?(?:秒|分钟|分鐘|小时|分|時間)前|\d+(?:초|분|시간) 전|(?:hace|há|il y a|vor) \d+ (?:s|min|h|Std)\p{L}*\.?|\d+ (?:сек|мин|ч)\p{L}*\.? назад)$/iu;
const PAUSE = /\b(?:pause|jeda|pausar?)\b|暂停|一時停止|일시중지|пауза/i;
const MAY_TICK = /\p{Nd}|now$|saja$|刚刚/u;

export function isLauncher(app: string): boolean {
  return LAUNCHER.test(app);
}

/** Whether it comes, goes and changes by itself beside the app, as the status bar and the keyboard do. */
export function isAmbient(window: ScreenWindow): boolean {
  return window.kind !== "application" && !window.active;
}

/**
 * The nodes whose words change by themselves: clocks, battery levels, playback positions. A time counts only with
 * evidence that it is a clock, so that the time of an alarm or a booking still matters.
 */
export const volatileNodes = once((screen: Screen): ReadonlySet<ScreenNode> => {
  const nodes = new Set<ScreenNode>();
  let until = -1;
  for (const part of partsOf(screen)) {
    if (part.order > until && (isAmbient(part.window) || ticks(part, screen))) until = part.last;
    if (part.order <= until) nodes.add(part.node);
  }
  return nodes;
});

function ticks(part: Part, screen: Screen): boolean {
  const { node, element, bounds, window } = part;
  const app = window.root.packageName;
  const words = node.text || node.description;
  if (node.editable || node.checkable || heightOf(bounds) * 2 > screen.height) return false;
  if (SYSTEM_UI.test(app) && (STATUS_ID.test(shortId(node)) || TIME.test(words))) return true;
  if (isLauncher(app) && (GLANCE_ID.test(shortId(node)) || TIME.test(words))) return true;
  if (!MAY_TICK.test(words)) return false;
  if (TIME.test(words) && words.includes(":") && isPlaybackTime(part, screen)) return true;
  if (element?.captionOf) return false;
  const isReading = TIME.test(words) || LEVEL.test(words);
  const inStatusBar = bounds.bottom * 28 <= screen.height;
  if (isReading && inStatusBar) return true;
  const inControl = element !== undefined && isControl(element);
  if (AGE.test(words)) return !inControl || element.labels.length > 1;
  if (COUNTDOWN.test(words)) return true;
  // A time that can be tapped is one that can be set.
  if (inControl && element.labels.some((label) => label.part === part)) return false;
  if (TICKING_CLASS.test(node.className) || BATTERY.test(words)) return true;
  return isReading && TICKING_ID.test(shortId(node));
}

/** The seek bars of a screen that can be paused. */
const playbackBars = once((screen: Screen): Element[] => {
  const elements = elementsOf(screen);
  const plays = elements.some((element) => isControl(element) && PAUSE.test(nameOf(element)));
  return plays ? elements.filter((element) => element.role === "slider").slice(0, 3) : [];
});

function isPlaybackTime({ bounds }: Part, screen: Screen): boolean {
  return playbackBars(screen).some((bar) => gapBetween(bar.bounds, bounds) < heightOf(bounds) * 2);
}
