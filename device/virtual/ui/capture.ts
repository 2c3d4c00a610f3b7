import { DomUtils, parseDocument } from "htmlparser2";
import type { UiNode, UiWindow } from "./view.ts";

type Element = ReturnType<typeof DomUtils.findAll>[number];

/** A real screen, from a `uiautomator` dump. */
export interface Capture {
  /** The dump as it was taken, with nothing before or after it. */
  xml: string;
  windows: UiWindow[];
  packageName: string;
  rotation: number;
  width: number;
  height: number;
}

function childNodes(element: Element): Element[] {
  return element.children.flatMap((child) => ("attribs" in child && "bounds" in child.attribs ? [child] : []));
}

function toNode(element: Element): UiNode {
  const word = (name: string): string => element.attribs[name] ?? "";
  const flag = (name: string): boolean => word(name) === "true";
  const [left = 0, top = 0, right = 0, bottom = 0] = word("bounds").match(/-?\d+/g)?.map(Number) ?? [];
  const bounds = { left, top, right, bottom };
  const className = word("class");
  return {
    className,
    id: word("resource-id"),
    packageName: word("package"),
    text: word("text"),
    description: word("content-desc"),
    hint: word("hint"),
    checkable: flag("checkable"),
    checked: flag("checked"),
    clickable: flag("clickable"),
    longClickable: flag("long-clickable"),
    enabled: word("enabled") !== "false",
    focusable: flag("focusable"),
    focused: flag("focused"),
    scrollable: flag("scrollable"),
    editable: /EditText|AutoComplete/.test(className),
    showingHint: word("hint") !== "" && word("hint") === word("text"),
    password: flag("password"),
    selected: flag("selected"),
    bounds,
    frame: bounds,
    children: childNodes(element).map(toNode),
    view: { className, textSize: 13, ...(flag("clickable") && { fill: "card", radius: 8 }) },
  };
}

function toWindows(roots: UiNode[]): UiWindow[] {
  const typeOf = ({ packageName }: UiNode): UiWindow["type"] => {
    if (roots.length > 1 && packageName === "com.android.systemui") return "system";
    return roots.length > 1 && /inputmethod|honeyboard/.test(packageName) ? "input_method" : "application";
  };
  const area = ({ bounds }: UiNode): number => (bounds.right - bounds.left) * (bounds.bottom - bounds.top);
  // A dump does not say how its windows are stacked, so the smaller lies on top.
  const stacked = roots.toSorted((a, b) => area(b) - area(a));
  const active = stacked.find((root) => typeOf(root) === "application") ?? stacked[0];
  return stacked.map((root) => {
    const name = `${root.packageName}/${root.packageName}.MainActivity`;
    return { type: typeOf(root), name, title: "", active: root === active, modal: false, root };
  });
}

export function readCapture(bytes: Uint8Array): Capture {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  const [xml = ""] =
    /<(?:\?xml|hierarchy|displays).*<\/(?:hierarchy|displays)>/s.exec(new TextDecoder(encoding).decode(bytes)) ?? [];
  const hierarchies = DomUtils.getElementsByTagName("hierarchy", parseDocument(xml, { xmlMode: true }));
  const roots = hierarchies.flatMap(childNodes).map(toNode);
  const windows = toWindows(roots);
  const active = windows.find((window) => window.active);
  if (!active) throw new Error("The screen is not a whole uiautomator dump: it has no complete <hierarchy> of nodes.");
  const edges = roots.map((root) => root.bounds);
  return {
    xml,
    windows,
    packageName: active.root.packageName,
    rotation: Number(hierarchies[0]?.attribs.rotation ?? 0),
    // A dialog's dump does not reach the screen's edges, so it is taken to be centred.
    width: Math.max(...edges.map((edge) => edge.right)) + Math.max(0, Math.min(...edges.map((edge) => edge.left))),
    height: Math.max(...edges.map((edge) => edge.bottom)) + Math.max(0, Math.min(...edges.map((edge) => edge.top))),
  };
}
