import { isControl, type Part, partsOf, shortId } from "./elements.ts";
import { once } from "./memo.ts";
import type { Screen, ScreenNode, ScreenWindow } from "./tree.ts";

const SYSTEM_UI = /\.systemui$|\.keyguard$|\.aodservice$/;
const LAUNCHER = /launcher|\.home$|trebuchet|quickstep/;
const TICKING_CLASS = /(?:TextClock|AnalogClock|DigitalClock|Chronometer)$/;
const STATUS_ID =
  /clock|battery|status_?bar|system_?icons|status_?icons|signal|(?:wifi|mobile)_(?:combo|group)|carrier|keyguard_indication|net(?:work)?_?speed/i;
const GLANCE_ID = /clock|smartspace|weather|(?:^|_)(?:date|time)(?:_|$)/i;
const TICKING_ID =
  /clock|battery|elapsed|countdown|chronometer|(?:current|remaining|playback)_?(?:time|position)|time_?(?:left|remaining|current)|exo_position/i;
const TIME = /^\D{0,6}\p{Nd}{1,2}[:.]\p{Nd}{2}(?::\p{Nd}{2})?(?:\s?[ap]\.?m\.?)?$/iu;
const TIME_OR_LEVEL = /\p{Nd}[:.]\p{Nd}{2}(?!\p{Nd})|\p{Nd} ?(?:%|percent|persen)|^\p{Nd}{1,3} ?s?$/u;
const BATTERY = /^(?:battery|baterai)\b\D{0,20}\d{1,3} ?(?:%|percent|persen)\.?$/i;
const AGE =
  /^(?:just now|baru saja|刚刚|\d+ ?(?:s|m|h|secs?|seconds?|mins?|minutes?|hrs?|hours?)\.? ago|\d+ (?:detik|menit|mnt|jam) (?:yang )?lalu|\d+ ?(?:秒|分钟|分鐘|小时|分|時間)前|\d+(?:초|분|시간) 전|(?:hace|há|il y a|vor) \d+ (?:s|min|h|Std)\p{L}*\.?|\d+ (?:сек|мин|ч)\p{L}*\.? назад)$/iu;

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

function ticks({ node, element, bounds, window }: Part, screen: Screen): boolean {
  const app = window.root.packageName;
  const words = node.text || node.description;
  if (node.editable || node.checkable) return false;
  if (SYSTEM_UI.test(app))
    return STATUS_ID.test(shortId(node)) || TIME.test(words) || BATTERY.test(words) || AGE.test(words);
  if (isLauncher(app) && (GLANCE_ID.test(shortId(node)) || TIME.test(words))) return true;
  if (words === "") return false;
  if (AGE.test(words)) return true;
  // A time that can be tapped is one that can be set.
  if (element && isControl(element) && element.labels.some((label) => label.part.node === node)) return false;
  if (TICKING_CLASS.test(node.className)) return true;
  if (!TIME_OR_LEVEL.test(words)) return false;
  const inStatusBar = bounds.bottom * 20 <= screen.height;
  return TICKING_ID.test(shortId(node)) || BATTERY.test(words) || (inStatusBar && TIME.test(words));
}
