import { globSync, readFileSync } from "node:fs";
import type { TestContext } from "vitest";
import type { Selector } from "../../../core/contract/selector.ts";
import type { Action } from "../../../device/screen/action.ts";
import { parseDump } from "../../../device/screen/dump.ts";
import { locate } from "../../../device/screen/select.ts";
import { needCorpus } from "../../support/needs.ts";

type Box = [left: number, top: number, right: number, bottom: number];
type Attributes = Record<string, string | boolean | number>;

const escapeXml = (value: unknown) => String(value).replace(/[&<>"\p{Cc}]/gu, (mark) => `&#${mark.charCodeAt(0)};`);

export function node(
  kind: string,
  [left, top, right, bottom]: Box,
  attributes: Attributes = {},
  ...children: string[]
) {
  const all = Object.entries({
    class: `android.widget.${kind}`,
    ...attributes,
    bounds: `[${left},${top}][${right},${bottom}]`,
  });
  return `<node ${all.map(([name, value]) => `${name}="${escapeXml(value)}"`).join(" ")}>${children.join("")}</node>`;
}

export const text = (words: string, top: number, more: Attributes = {}) =>
  node("TextView", [40, top, 500, top + 60], { text: words, ...more });

export const button = (words: string, top: number, more: Attributes = {}) =>
  node("Button", [640, top, 1040, top + 120], { text: words, clickable: true, ...more });

export const field = (value: string, top: number, more: Attributes = {}) =>
  node("EditText", [40, top, 1040, top + 120], { text: value, clickable: true, ...more });

export const row = (words: string, top: number, ...children: string[]) =>
  node("LinearLayout", [0, top, 1080, top + 160], { clickable: true }, text(words, top + 50), ...children);

export const list = (...children: string[]) =>
  node("RecyclerView", [0, 300, 1080, 2200], { scrollable: true }, ...children);

export const page = (children: string[], app = "com.example.shop") =>
  node("FrameLayout", [0, 0, 1080, 2400], { package: app }, ...children);

export const dumpOf = (...windows: string[]) =>
  `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">${windows.join("")}</hierarchy>`;

export const screenOf = (...children: string[]) => parseDump(dumpOf(page(children)));

export const dialog = (question: string, ...answers: string[]) =>
  node(
    "FrameLayout",
    [30, 900, 1050, 1500],
    { package: "com.example.shop" },
    text(question, 950),
    ...answers.map((answer, at) => button(answer, 1100 + at * 130)),
  );

export const dialogOf = (question: string, ...answers: string[]) => parseDump(dumpOf(dialog(question, ...answers)));

export function tap(screen: ReturnType<typeof parseDump>, selector: Selector | string): Action {
  return { gesture: "tap", ...locate(screen, typeof selector === "string" ? { text: selector } : selector) };
}

export function corpusScreen(context: TestContext, file: string) {
  return parseDump(readFileSync(needCorpus(context, file)));
}

export function corpusFiles(context: TestContext) {
  return globSync("{screens,traces/*}/*.xml", { cwd: needCorpus(context) }).sort();
}
