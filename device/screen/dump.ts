import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

import { Fault } from "../../core/contract/fault.ts";
import { defineMessages, type Message } from "../../core/contract/message.ts";
import { type Attributes, readTags } from "./tags.ts";
import type { Bounds, Screen, ScreenNode, ScreenWindow } from "./tree.ts";

export const DUMP_LIMITS = { bytes: 16 * 1024 * 1024, nodes: 20_000, depth: 500, windows: 100 } as const;

const says = defineMessages("dump", {
  empty: { en: "The screen dump is empty.", id: "Dump layar kosong." },
  notDump: {
    en: "This is not a uiautomator dump. It begins: {start}",
    id: "Ini bukan dump uiautomator. Awalnya: {start}",
  },
  busy: {
    en: "Android could not dump the screen, because it never stopped moving (could not get idle state).",
    id: "Android tidak dapat membuat dump karena layar terus bergerak (could not get idle state).",
  },
  noWindow: {
    en: "The screen dump holds no window: the screen may be off, or between two apps.",
    id: "Dump layar tidak memuat jendela: layar mungkin mati atau sedang berpindah aplikasi.",
  },
  truncated: {
    en: "The screen dump is truncated: it stops after {count:node|nodes}. Take it again.",
    id: "Dump layar terpotong: berhenti setelah {count} simpul. Ambil ulang.",
  },
  malformed: {
    en: "The screen dump is damaged near node {count}: it is not well-formed XML there. Take it again.",
    id: "Dump layar rusak di sekitar simpul {count}: XML-nya tidak utuh di sana. Ambil ulang.",
  },
  badBounds: {
    en: "Node {count} of the screen dump has no readable bounds.",
    id: "Simpul {count} pada dump layar tidak memiliki bounds yang terbaca.",
  },
  several: {
    en: "The file holds more than one screen dump. Keep one.",
    id: "Berkas ini memuat lebih dari satu dump layar. Sisakan satu.",
  },
  tooLarge: {
    en: "The screen dump is too large: the limit is {limit} MB.",
    id: "Dump layar terlalu besar: batasnya {limit} MB.",
  },
  tooMany: {
    en: "The screen dump is too large: the limit is {limit} nodes.",
    id: "Dump layar terlalu besar: batasnya {limit} simpul.",
  },
  tooManyWindows: {
    en: "The screen dump has too many windows: the limit is {limit}.",
    id: "Dump layar memuat terlalu banyak jendela: batasnya {limit}.",
  },
  tooDeep: {
    en: "The screen dump is nested too deeply: the limit is {limit} levels.",
    id: "Dump layar bersarang terlalu dalam: batasnya {limit} tingkat.",
  },
});

interface Root {
  node: ScreenNode;
  /** The attributes of its `<window>`, in the `--windows` form. */
  window: Attributes | undefined;
}

/** Reads what `uiautomator dump` wrote, with whatever a shell put before or after it. */
export function parseDump(dump: Uint8Array | string): Screen {
  if (dump.length > DUMP_LIMITS.bytes) refuse(says.tooLarge({ limit: DUMP_LIMITS.bytes / 1024 / 1024 }));
  const { roots, rotation } = readRoots(
    documentIn(typeof dump === "string" ? dump : legacyHookDecode(dump, "utf-8")).replaceAll("\r\n", "\n"),
  );
  if (roots.length > DUMP_LIMITS.windows) refuse(says.tooManyWindows({ limit: DUMP_LIMITS.windows }));
  const windows = windowsOf(roots);
  const width = windows.reduce((most, { root }) => Math.max(most, root.bounds.right), 0);
  const height = windows.reduce((most, { root }) => Math.max(most, root.bounds.bottom), 0);
  if (width === 0 || height === 0) refuse(says.noWindow());
  return { windows, app: windows.find((window) => window.active)?.root.packageName ?? "", width, height, rotation };
}

function refuse(reason: Message): never {
  throw new Fault("failed", reason);
}

function documentIn(text: string): string {
  const start = /<(hierarchy|displays)[\s/>]/.exec(text);
  if (start) {
    const closing = `</${start[1]}>`;
    const end = text.indexOf(closing, start.index);
    if (end < 0) return text.slice(start.index);
    if (text.includes(`<${start[1]}`, end)) refuse(says.several());
    return text.slice(start.index, end + closing.length);
  }
  const trimmed = text.trim();
  if (trimmed === "" || trimmed.startsWith("UI hierchary dumped to")) refuse(says.empty());
  if (text.includes("could not get idle state")) refuse(says.busy());
  if (text.includes("null root node")) refuse(says.noWindow());
  if (/^<\?xml[^<]*(<[a-z]*)?$/.test(trimmed)) refuse(says.truncated({ count: 0 }));
  return refuse(says.notDump({ start: JSON.stringify(trimmed.slice(0, 80)) }));
}

function readRoots(xml: string): { roots: Root[]; rotation: number } {
  const roots: Root[] = [];
  const open: { name: string; node: ScreenNode | undefined }[] = [];
  let window: Attributes | undefined;
  let rotation: number | undefined;
  let displays = 0;
  let count = 0;
  const ending = readTags(xml, ({ name, kind, attributes }) => {
    if (kind === "close") {
      if (open.pop()?.name !== name) refuse(says.malformed({ count }));
      return;
    }
    if (open.length > DUMP_LIMITS.depth) refuse(says.tooDeep({ limit: DUMP_LIMITS.depth }));
    if (name === "display") displays++;
    if (name === "window") window = attributes;
    if (name === "hierarchy") rotation ??= Number(attributes.get("rotation")) & 3;
    // Taps go to the first display only. Appium names a node's tag after its class.
    const isNode = displays <= 1 && (name === "node" || (name !== "hierarchy" && attributes.has("class")));
    const node = isNode ? nodeOf(attributes, ++count) : undefined;
    if (count > DUMP_LIMITS.nodes) refuse(says.tooMany({ limit: DUMP_LIMITS.nodes }));
    const parent = open.at(-1)?.node;
    if (node && parent) parent.children.push(node);
    else if (node) roots.push({ node, window });
    if (kind === "open") open.push({ name, node });
  });
  if (ending === "damaged") refuse(says.malformed({ count }));
  if (ending === "cut" || open.length > 0) refuse(says.truncated({ count }));
  return { roots, rotation: rotation ?? 0 };
}

const BOUNDS = /^\[(-?\d+), ?(-?\d+)\]\[(-?\d+), ?(-?\d+)\]$/;
const FIELD_CLASS = /EditText$|AutoComplete(TextView)?$/;

function boundsOf(attributes: Attributes, count: number): Bounds {
  const match = BOUNDS.exec(attributes.get("bounds") ?? "") ?? refuse(says.badBounds({ count }));
  if (attributes.get("visible-to-user") === "false") return { left: 0, top: 0, right: 0, bottom: 0 };
  return { left: Number(match[1]), top: Number(match[2]), right: Number(match[3]), bottom: Number(match[4]) };
}

function nodeOf(attributes: Attributes, count: number): ScreenNode {
  const className = attributes.get("class") ?? "";
  return {
    className,
    packageName: attributes.get("package") ?? "",
    resourceId: attributes.get("resource-id") ?? "",
    text: attributes.get("text") ?? "",
    description: attributes.get("content-desc") ?? "",
    hint: attributes.get("hint") ?? "",
    bounds: boundsOf(attributes, count),
    checkable: attributes.get("checkable") === "true",
    checked: attributes.get("checked") === "true",
    clickable: attributes.get("clickable") === "true",
    longClickable: attributes.get("long-clickable") === "true",
    editable: attributes.get("editable") === "true" || FIELD_CLASS.test(className),
    enabled: attributes.get("enabled") !== "false",
    focusable: attributes.get("focusable") === "true",
    focused: attributes.get("focused") === "true",
    password: attributes.get("password") === "true",
    scrollable: attributes.get("scrollable") === "true",
    selected: attributes.get("selected") === "true",
    drawingOrder: Number(attributes.get("drawing-order") ?? 0),
    children: [],
  };
}

function windowsOf(roots: Root[]): ScreenWindow[] {
  // Android lists windows from the top down.
  const stack = roots
    .toReversed()
    .sort((a, b) => Number(a.window?.get("layer") ?? 0) - Number(b.window?.get("layer") ?? 0));
  const windows = stack.map((root) => ({
    kind: kindOf(root),
    active: root.window?.get("active") === "true",
    root: root.node,
  }));
  const front =
    windows.findLast((window) => window.active) ??
    windows.findLast((window) => window.kind === "application") ??
    windows.at(-1);
  for (const window of windows) {
    window.active = window === front;
    window.root.packageName ||= packageIn(window.root);
  }
  return windows;
}

function kindOf({ node, window }: Root): ScreenWindow["kind"] {
  const type = window?.get("type");
  if (type === "TYPE_APPLICATION") return "application";
  if (type === "TYPE_INPUT_METHOD") return "keyboard";
  if (type?.endsWith("_OVERLAY")) return "overlay";
  if (type || node.packageName === "com.android.systemui") return "system";
  return /inputmethod|honeyboard|swiftkey/.test(node.packageName) ? "keyboard" : "application";
}

/** A dump with reduced attributes names its package only inside resource ids. */
function packageIn(node: ScreenNode): string {
  const name = node.packageName || /^(?!android:)([\w.]+):id\//.exec(node.resourceId)?.[1];
  return node.children.reduce((found, child) => found || packageIn(child), name ?? "");
}
