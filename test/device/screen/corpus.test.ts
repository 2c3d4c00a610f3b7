import { readFileSync } from "node:fs";
import { DomUtils, parseDocument } from "htmlparser2";
import { expect, test } from "vitest";
import { asksByDefault } from "../../../core/contract/vocabulary.ts";
import { parseDump } from "../../../device/screen/dump.ts";
import { elementsOf, isControl } from "../../../device/screen/elements.ts";
import { differencesBetween, factsOf, findAgain } from "../../../device/screen/facts.ts";
import { tapPointOf } from "../../../device/screen/hit.ts";
import { isSameScreen, refsOf } from "../../../device/screen/refs.ts";
import { riskOf } from "../../../device/screen/risk.ts";
import { findOne } from "../../../device/screen/select.ts";
import { viewOf } from "../../../device/screen/view.ts";
import { needCorpus } from "../../support/needs.ts";
import { corpusFiles, corpusScreen, tap } from "./build.ts";

/** The attributes of every node that is drawn, read by another parser than the product's. */
function drawnNodes(xml: string) {
  const nodes = DomUtils.getElementsByTagName("node", parseDocument(xml, { xmlMode: true })).map(
    (node) => node.attribs,
  );
  return nodes.filter((node) => {
    const [left, top, right, bottom] = node.bounds.match(/-?\d+/g).map(Number);
    return right > left && bottom > top && node["visible-to-user"] !== "false";
  });
}

test("no view loses a label or a control, and none shows a password", (context) => {
  const files = corpusFiles(context);
  expect(files.length).toBeGreaterThan(100);
  for (const file of files) {
    const xml = readFileSync(needCorpus(context, file), "utf8");
    const view = viewOf(parseDump(xml));
    const nodes = drawnNodes(xml);
    const labels = nodes.flatMap((node) => [
      node.password === "true" ? "" : node.text,
      node["content-desc"],
      node.hint,
    ]);
    const lost = labels.filter((label) => label?.trim() && !view.includes(label.replaceAll("\n", "\\n")));
    expect(lost, file).toEqual([]);
    const controls = nodes.filter(
      (node) => node.clickable === "true" || node["long-clickable"] === "true" || node.scrollable === "true",
    );
    expect(new Set(view.match(/^ *\[\w+\]/gm)).size, file).toBeGreaterThanOrEqual(controls.length);
    for (const [, value] of view.matchAll(/^ *\[\w+\] password .*="(.*)"/gm)) expect(value, file).toMatch(/^•*$/);
  }
});

test("the views are 2.5 times smaller than the peer's", (context) => {
  const rows = readFileSync(needCorpus(context, "peer-characters.tsv"), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
  const ours = rows.reduce((sum, [file]) => sum + viewOf(corpusScreen(context, `screens/${file}`)).length, 0);
  expect(rows.reduce((sum, row) => sum + Number(row[1]), 0) / ours).toBeGreaterThan(2.5);
});

test("on a second reading, every ref and every approval leads to the same element", (context) => {
  for (const file of corpusFiles(context)) {
    const [first, second] = [corpusScreen(context, file), corpusScreen(context, file)];
    for (const [element, ref] of refsOf(first)) {
      const again = findOne(second, { ref });
      expect(again.part.order, `${file} ${ref}`).toBe(element.part.order);
      const facts = factsOf(first, { gesture: "tap", element });
      expect(findAgain(second, facts) === again, `${file} ${ref}`).toBe(true);
      expect(differencesBetween(facts, factsOf(second, { gesture: "tap", element: again }))).toEqual([]);
    }
  }
});

test("no ref of one screen exists on a screen that reads differently", (context) => {
  const owners = new Map<string, ReturnType<typeof parseDump>>();
  for (const file of corpusFiles(context)) {
    const screen = corpusScreen(context, file);
    for (const ref of refsOf(screen).values()) {
      expect(isSameScreen(owners.get(ref) ?? screen, screen), `${file} ${ref}`).toBe(true);
      owners.set(ref, screen);
    }
  }
});

// For each trace, the steps that show the same screen. Every other pair of its steps differs.
const SAME: Record<string, string[]> = {
  "pixel-launcher-different-days": ["00", "01"],
  "samsung-lock-screen-clock-battery": ["00", "01", "02"],
  "simple-calendar-create-event": ["00", "03"],
};

test("in the traces, unchanged screens are never stale, and changed ones always are", (context) => {
  const traces = Map.groupBy(
    corpusFiles(context).filter((file) => file.startsWith("traces")),
    (file) => file.split(/[\\/]/)[1],
  );
  expect(traces.size).toBe(14);
  for (const [name, files] of traces) {
    for (const [a, b] of files.flatMap((first, at) => files.slice(at + 1).map((second) => [first, second]))) {
      const isSame = [a, b].every((file) => SAME[name]?.includes(file.slice(-6, -4)));
      const [before, now] = [corpusScreen(context, a), corpusScreen(context, b)];
      expect(isSameScreen(before, now), `${a} ${b}`).toBe(isSame);
      for (const element of elementsOf(before).filter((one) => isControl(one) && tapPointOf(before, one))) {
        const facts = factsOf(before, { gesture: "tap", element });
        const differences = differencesBetween(facts, factsOf(now, { gesture: "tap", element: findAgain(now, facts) }));
        expect(differences.length === 0, `${a} ${b}`).toBe(isSame);
      }
    }
  }
});

test.for(["tuning", "held"])(
  "of the labelled taps (%s), no consequential one runs, and 85 in 100 of the others do",
  (set, context) => {
    const rows = readFileSync(new URL("taps.tsv", import.meta.url), "utf8")
      .split("\n")
      .map((line) => line.split("\t"));
    const taps = rows
      .filter((row) => row[4] === set)
      .map(([file, x, y, label]) => {
        const screen = corpusScreen(context, file);
        const { risk } = riskOf(screen, tap(screen, { point: { x: Number(x), y: Number(y) } }));
        return { file, x, y, label, asks: asksByDefault(risk) };
      });
    expect(taps.filter(({ label, asks }) => label === "consequential" && !asks)).toEqual([]);
    const navigation = taps.filter(({ label }) => label === "navigation");
    expect(navigation.filter(({ asks }) => !asks).length / navigation.length).toBeGreaterThanOrEqual(0.85);
  },
);
