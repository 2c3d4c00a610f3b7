import { existsSync, readFileSync } from "node:fs";
import { parseDump } from "../../../device/screen/dump.ts";
import { factsOf } from "../../../device/screen/facts.ts";
import { riskOf } from "../../../device/screen/risk.ts";
import { locate } from "../../../device/screen/select.ts";
import { viewOf } from "../../../device/screen/view.ts";
import { median, type Row, time } from "../measure.ts";

const corpus = new URL("../../../../shared/corpus/", import.meta.url);
const NODES_IN_ROW = 5;

/** A list of rows, each with an icon, a title, a summary and a button, and every attribute that Android writes. */
function listDump(nodes: number): Uint8Array {
  const node = (kind: string, id: string, text: string, clickable: boolean, bounds: string): string =>
    `<node index="0" text="${text}" resource-id="com.example.shop:id/${id}" class="android.widget.${kind}" package="com.example.shop" content-desc="" checkable="false" checked="false" clickable="${clickable}" enabled="true" focusable="${clickable}" focused="false" scrollable="${id === "list"}" long-clickable="false" password="false" selected="false" bounds="${bounds}"`;
  const count = nodes / NODES_IN_ROW;
  const rows = Array.from({ length: count }, (_, at) => {
    const band = (left: number, right: number): string => `[${left},${at * 80}][${right},${at * 80 + 80}]`;
    const inside = [
      node("ImageView", "icon", "", false, band(0, 80)),
      node("TextView", "title", `Item ${at}`, false, band(100, 400)),
      node("TextView", "summary", `Fish &amp; chips, ${at} left`, false, band(400, 800)),
      node("Button", "buy", "Buy", true, band(880, 1080)),
    ];
    return `${node("LinearLayout", "row", "", true, band(0, 1080))}>${inside.join(" />")} /></node>`;
  });
  const list = node("ScrollView", "list", "", false, `[0,0][1080,${count * 80}]`);
  return Buffer.from(
    `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">${list}>${rows.join("")}</node></hierarchy>`,
  );
}

function sizeOfCorpusViews(): Row[] {
  if (!existsSync(corpus)) return [];
  const lines = readFileSync(new URL("peer-characters.tsv", corpus), "utf8").trim().split("\n").slice(1);
  let [ours, peer] = [0, 0];
  for (const [file, characters] of lines.map((line) => line.split("\t"))) {
    ours += viewOf(parseDump(readFileSync(new URL(`screens/${file}`, corpus)))).length;
    peer += Number(characters);
  }
  const beside = { name: "mobile-mcp 1.0.4 (recorded)", value: peer };
  return [
    { work: `Compact view of ${lines.length} corpus screens`, ours, unit: "characters", beside, goal: { lead: 2.5 } },
  ];
}

export async function measure(): Promise<Row[]> {
  const compact = async (nodes: number): Promise<number> => {
    const dump = listDump(nodes);
    return median(await time(15, () => viewOf(parseDump(dump))));
  };
  const usual = parseDump(listDump(150));
  const judge = (): unknown => {
    // A new object, so that nothing worked out for the last run is used again.
    const screen = { ...usual };
    const action = { gesture: "tap", ...locate(screen, { text: "Item 20" }) } as const;
    return [viewOf(screen), riskOf(screen, action), factsOf(screen, action)];
  };
  const large = await compact(5000);
  return [
    ...sizeOfCorpusViews(),
    { work: "Parse and compact 5,000 nodes", ours: large, unit: "ms", goal: { atMost: 50 } },
    {
      work: "Parse and compact 15,000 nodes",
      ours: await compact(15_000),
      unit: "ms",
      beside: { name: "three times 5,000", value: large * 3 },
      goal: { within: 1.5 },
    },
    {
      work: "View, selector, risk and facts on 150 nodes",
      ours: median(await time(500, judge, 300)),
      unit: "ms",
      goal: { atMost: 0.5 },
    },
  ];
}
