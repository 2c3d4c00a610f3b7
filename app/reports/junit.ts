import { word } from "../../core/wording/message.ts";
import { reportWords, resultWords } from "../../core/wording/reports.ts";
import type { AttemptView, FlowView, RunPhone, RunView } from "../api/run.ts";
import { hasPassed, totalsOf } from "../api/verdict.ts";
import { type Content, type Markup, markup } from "./markup.ts";
import { phoneText, stepText, troubleLines } from "./text.ts";

// It follows junit-10.xsd of Jenkins's xUnit plugin, which gives a test case no properties and no file.

function seconds(milliseconds: number): string {
  return (Math.max(milliseconds, 0) / 1000).toFixed(3);
}

function counts(flows: FlowView[]): Markup {
  const { failed, error, stopped } = totalsOf(flows);
  return markup`tests="${flows.length}" failures="${failed}" errors="${error + stopped}"`;
}

/** Surefire's elements for the attempts before the last. */
function earlier(run: RunView, flow: FlowView, attempt: AttemptView): Markup {
  const tag = (hasPassed(flow) ? "flaky" : "rerun") + (attempt.status === "failed" ? "Failure" : "Error");
  const trace = markup`<stackTrace>${troubleLines(attempt, run.language).join("\n")}</stackTrace>`;
  return markup`<${tag} type="${attempt.status}" message="${attempt.cause}">${trace}</${tag}>`;
}

function verdict(run: RunView, flow: FlowView): Content {
  const { status, cause, attempts } = flow;
  const last = attempts.at(-1);
  if (hasPassed(flow)) {
    // A `retry` command's failed rounds are within the one attempt.
    const retried = last?.steps.filter((step) => step.retried) ?? [];
    const [step] = retried;
    const trace = markup`<stackTrace>${retried.map(({ file, line, label }) => `${file}:${line}: ${label}`).join("\n")}</stackTrace>`;
    return step && markup`<flakyFailure type="failed" message="${step.cause}">${trace}</flakyFailure>`;
  }
  const message = cause ?? word(resultWords[status](), run.language);
  if (status === "skipped" || status === "pending" || status === "running")
    return markup`<skipped message="${message}"/>`;
  const tag = status === "failed" ? "failure" : "error";
  const detail = last ? troubleLines(last, run.language).join("\n") : message;
  return markup`<${tag} type="${status}" message="${message}">${detail}</${tag}>`;
}

function output({ file, device, tags, properties, attempts }: FlowView): string {
  const facts = Object.entries({ ...properties, file, device, tags: tags.join(", ") }).filter(([, value]) => value);
  const steps = attempts.at(-1)?.steps.flatMap((step) => [stepText(step), ...step.logs.map((log) => `    ${log}`)]);
  return [...facts.map(([name, value]) => `${name}: ${value}`), ...(steps ?? [])].join("\n");
}

function testCase(run: RunView, flow: FlowView, suffix: string): Markup {
  const logcat = flow.attempts.at(-1)?.failure?.logcat;
  const children = [
    verdict(run, flow),
    ...flow.attempts.slice(0, -1).map((attempt) => earlier(run, flow, attempt)),
    markup`<system-out>${output(flow)}</system-out>`,
    logcat && markup`<system-err>${logcat}</system-err>`,
  ];
  const classname = flow.properties.junitClassname ?? flow.name;
  return markup`
    <testcase name="${flow.name + suffix}" classname="${classname}" time="${seconds(flow.durationMs)}">${children.map((child) => child && markup`\n      ${child}`)}
    </testcase>`;
}

function testSuite(run: RunView, flows: FlowView[], phones: RunPhone[], suffix = ""): Markup {
  const { language } = run;
  const { skipped, pending, running } = totalsOf(flows);
  const durationMs = suffix ? flows.reduce((sum, flow) => sum + flow.durationMs, 0) : run.durationMs;
  const properties = [["run", run.id], ...phones.map((phone) => [`device.${phone.id}`, phoneText(phone, language)])];
  const left = phones.flatMap(({ id, left: cause }) =>
    cause ? word(reportWords.left({ phone: id, cause }), language) : [],
  );
  const notes = [...(run.cause ? [run.cause] : []), ...left].join("\n");
  return markup`
  <testsuite name="${run.name + suffix}" ${counts(flows)} skipped="${skipped + pending + running}" time="${seconds(durationMs)}" timestamp="${run.startedAt}">
    <properties>${properties.map(([name, value]) => markup`\n      <property name="${name}" value="${value}"/>`)}
    </properties>${flows.map((flow) => testCase(run, flow, suffix))}${notes && markup`\n    <system-err>${notes}</system-err>`}
  </testsuite>`;
}

/** A split is one suite, so that a test keeps its history whichever phone took it. */
export function junitReport(run: RunView): string {
  const onPhone = (phone: RunPhone): Markup =>
    testSuite(
      run,
      run.flows.filter(({ device }) => device === phone.id),
      [phone],
      ` [${phone.id}]`,
    );
  const suites = run.mode === "all" ? run.phones.map(onPhone) : testSuite(run, run.flows, run.phones);
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${run.name}" ${counts(run.flows)} time="${seconds(run.durationMs)}">${suites}
</testsuites>
`.source;
}
