import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { namesElement } from "../../../../core/contract/flow-selector.ts";
import { parseDump } from "../../../../device/screen/dump.ts";
import { elementsOf, isControl } from "../../../../device/screen/elements.ts";
import { elementAt, tapPointOf } from "../../../../device/screen/hit.ts";
import { markOf } from "../../../../device/tools/flow/mark.ts";
import { matchAll } from "../../../../device/tools/flow/match.ts";
import { pointIn } from "../../../../device/tools/flow/seek.ts";
import { needCorpus } from "../../../support/needs.ts";

test("on real screens, a flow's tap on the recorded selector lands on the control that was tapped", (context) => {
  const folder = needCorpus(context, "screens/");
  const counts = { all: 0, named: 0 };
  const wrong: string[] = [];
  for (const name of readdirSync(folder).filter((each) => each.endsWith(".xml"))) {
    const screen = parseDump(readFileSync(folder + name));
    for (const element of elementsOf(screen).filter(isControl)) {
      const point = tapPointOf(screen, element);
      if (!point) continue;
      const { target = {} } = markOf(screen, { gesture: "tap", element, point }, "change");
      counts.all++;
      if (!namesElement(target)) continue;
      if (target.index === undefined) counts.named++;
      const reached = matchAll(screen, target).map(({ bounds }) => elementAt(screen, pointIn(bounds, target.point)));
      if (reached.length !== 1 || reached[0] !== element) wrong.push(`${name}: ${JSON.stringify(target)}`);
    }
  }
  expect(wrong).toEqual([]);
  expect(counts.named / counts.all).toBeGreaterThan(0.7);
}, 60_000);
