import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { expect, type TestContext, test } from "vitest";
import type { AttemptView, CommandView, FlowStatus, FlowView, RunView } from "../../../app/api/run.ts";
import { totalsOf } from "../../../app/api/verdict.ts";
import { renderReport } from "../../../app/reports/report.ts";
import { needProgram } from "../../support/needs.ts";

const ODD = `"'><img src=x onerror=alert(1)>]]>&amp; \u0000\u001b[2J\u202e\ud800\uffff é😀`;
const SHOWN = `"'><img src=x onerror=alert(1)>]]>&amp; \\u0000\\u001b[2J\\u202e\\ud800\\uffff é😀`;
const PIXEL = "R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";
const startedAt = "2027-01-04T09:00:00.000Z";

function attemptOf(status: FlowStatus): AttemptView {
  const cause = status === "passed" ? null : ODD;
  const place = { file: ODD, line: 3, label: ODD };
  const rest = {
    command: "tapOn",
    depth: 0,
    retried: false,
    durationMs: 120,
    logs: [ODD],
    attachments: [],
    files: [ODD],
  };
  const step: CommandView = { ...place, ...rest, cause, status: cause ? "failed" : "passed" };
  const evidence = { nearest: [ODD], screenshot: { id: "f_1", mediaType: "image/gif" }, tree: ODD, logcat: ODD };
  const failure = status === "failed" ? { ...place, ...evidence } : null;
  const task = { task: "t_1", conversation: "c_1", device: "ONE", startedAt, durationMs: 1_234_567 };
  return { ...task, status, cause, steps: [step], failure, outputs: { [ODD]: ODD } };
}

function flowOf(status: FlowStatus, ...tries: FlowStatus[]): FlowView {
  const cause = status === "passed" || status === "flaky" ? null : ODD;
  const about = {
    name: `${status} ${ODD}`,
    file: ODD,
    tags: [ODD],
    properties: { junitClassname: "shop.Cart", [ODD]: ODD },
  };
  return { ...about, status, device: "ONE", cause, durationMs: 1_234_567, attempts: tries.map(attemptOf) };
}

const flows = [
  flowOf("passed", "passed"),
  flowOf("flaky", "failed", "passed"),
  flowOf("failed", "error", "failed"),
  flowOf("error", "error"),
  flowOf("stopped", "stopped"),
  flowOf("skipped"),
];
const run: RunView = {
  id: "run_1",
  name: ODD,
  status: "stopped",
  cause: ODD,
  mode: "split",
  owner: null,
  language: "en",
  phones: [{ id: "ONE", name: ODD, android: "14", virtual: true, left: ODD }],
  flows,
  totals: totalsOf(flows),
  startedAt,
  durationMs: 7_654_321,
};
const picture = async () => PIXEL;

function xmllint(context: TestContext, input: string, ...flags: string[]) {
  return execFileSync(needProgram(context, "xmllint"), [...flags, "-"], {
    input,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

test("JUnit's counts are those of its cases, and its text survives", async (context) => {
  const xml = await renderReport(run, "junit", picture);
  const value = (path: string) => xmllint(context, xml, "--xpath", `string(${path})`);
  const counted = ["//testcase", "//failure", "//error", "//skipped"].map((path) => value(`count(${path})`));
  expect(counted).toEqual(["6", "1", "2", "1"]);
  expect(["tests", "failures", "errors", "skipped"].map((name) => value(`//testsuite/@${name}`))).toEqual(counted);
  expect([value("count(//testcase[2]/flakyFailure)"), value("count(//testcase[3]/rerunError)")]).toEqual(["1", "1"]);
  expect([value("//failure/@message"), value("//testcase/@classname")]).toEqual([SHOWN, "shop.Cart"]);
});

test("JUnit validates against junit-10.xsd", async (context) => {
  const schema = process.env.ANTREAN_JUNIT_SCHEMA ?? context.skip("ANTREAN_JUNIT_SCHEMA does not name junit-10.xsd");
  const validate = (xml: string) => () => xmllint(context, xml, "--noout", "--schema", schema);
  for (const mode of ["split", "all"] as const) {
    const xml = await renderReport({ ...run, mode }, "junit", picture);
    expect(validate(xml)).not.toThrow();
    expect(validate(xml.replace("<testcase ", '<testcase status="x" '))).toThrow(/status/);
  }
});

test("the HTML shows app text as text and its picture, fetches nothing, and can hide what passed", async (context) => {
  const browser = await chromium.launch({ executablePath: needProgram(context, "chromium"), args: ["--disable-gpu"] });
  context.onTestFinished(() => browser.close());
  const page = await browser.newPage({ offline: true });
  const complaints: string[] = [];
  page.on("request", (request) => complaints.push(request.url())).on("console", (line) => complaints.push(line.text()));
  await page.setContent(await renderReport(run, "html", picture));
  expect(await page.locator("h2").first().textContent()).toBe(`failed ${SHOWN}`);
  expect(await page.locator("img").evaluateAll((all) => all.map((each) => Reflect.get(each, "naturalWidth")))).toEqual([
    1, 1,
  ]);
  await page.getByLabel("Hide the flows that passed").check();
  expect(await page.locator("h2:visible").count()).toBe(5);
  expect(complaints).toEqual([]);
});
