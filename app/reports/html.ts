import { type Message, word } from "../../core/wording/message.ts";
import { reportWords, resultWords } from "../../core/wording/reports.ts";
import type { AttemptView, CommandView, FlowView, RunView } from "../api/run.ts";
import { hasPassed, wentWrong } from "../api/verdict.ts";
import { STYLE } from "./html-style.ts";
import { type Content, Markup, markup } from "./markup.ts";
import { countsOf, phoneText, placeOf, SIGNS, timeText } from "./text.ts";

interface Page {
  run: RunView;
  pictures: ReadonlyMap<string, string>;
  say(message: Message): string;
}

function sign({ say }: Page, status: keyof typeof SIGNS): Markup {
  const name = say(resultWords[status]());
  return markup`<span class="sign ${status}" role="img" aria-label="${name}" title="${name}">${SIGNS[status]}</span>`;
}

function picture({ pictures, say }: Page, id: string, description: string): Markup {
  const url = pictures.get(id);
  return url
    ? markup`<img src="${url}" alt="${description}">`
    : markup`<p class="soft">${say(reportWords.noPicture())}</p>`;
}

function folded(title: string, text: string | null): Content {
  return text && markup`<details class="folded"><summary>${title}</summary><pre tabindex="0">${text}</pre></details>`;
}

function stepRow(page: Page, step: CommandView, longestMs: number, explained: string | null): Markup {
  const { status, label, depth, durationMs, cause, retried, logs, files } = step;
  const images = step.attachments.filter(({ mediaType }) => mediaType.startsWith("image/"));
  const note = status === "running" ? reportWords.unfinished() : retried ? reportWords.retried() : undefined;
  const share = Math.round((100 * durationMs) / longestMs);
  return markup`<li class="step ${status}">
<div class="what" style="margin-left:${depth * 20}px">${sign(page, status)}<div>${label}${note && markup` <span class="tag">${page.say(note)}</span>`}
${cause && cause !== explained && markup`<p class="soft">${cause}</p>`}${logs.length > 0 && markup`<pre>${logs.join("\n")}</pre>`}
${files.map((file) => markup`<p class="soft">${file}</p>`)}${images.map(({ id }) => picture(page, id, label))}</div></div>
<code class="soft" title="${step.file}:${step.line}">${step.file.replace(/.*\//, "")}:${step.line}</code>
<span class="bar"><i style="width:${share}%"></i></span><span class="time">${status !== "running" && timeText(durationMs)}</span></li>`;
}

function trouble({ say }: Page, attempt: AttemptView): Markup {
  const place = placeOf(attempt);
  const nearest = attempt.failure?.nearest ?? [];
  return markup`<div class="trouble ${attempt.status}">
${place && markup`<p><b>${place.label}</b> <code>${place.file}:${place.line}</code></p>`}<p>${attempt.cause}</p>
${nearest.length > 0 && markup`<p><b>${say(reportWords.nearest())}</b></p><ul>${nearest.map((each) => markup`<li><code>${each}</code></li>`)}</ul>`}</div>`;
}

function attemptBody(page: Page, attempt: AttemptView): Markup {
  const { say } = page;
  const { steps, failure, outputs, cause } = attempt;
  const longestMs = steps.reduce((most, step) => Math.max(most, step.durationMs), 1);
  const caption = say(reportWords.screenshot());
  const screen = failure?.screenshot && picture(page, failure.screenshot.id, caption);
  return markup`<div class="attempt"><div>${cause && trouble(page, attempt)}
<ol>${steps.map((step) => stepRow(page, step, longestMs, cause))}</ol>
${folded(say(reportWords.outputs()), Object.keys(outputs).length > 0 ? JSON.stringify(outputs, null, 2) : null)}
${failure && [folded(say(reportWords.tree()), failure.tree), folded(say(reportWords.logcat()), failure.logcat)]}
</div>${screen && markup`<figure>${screen}<figcaption class="soft">${caption}</figcaption></figure>`}</div>`;
}

function flowSection(page: Page, flow: FlowView): Markup {
  const { run, say } = page;
  const { name, file, status, tags, attempts, device } = flow;
  const heading = (attempt: AttemptView, at: number): Markup =>
    markup`<h3>${sign(page, attempt.status)}${say(reportWords.attempt({ number: at + 1 }))} <span class="soft">${attempt.device} · ${timeText(attempt.durationMs)}</span></h3>`;
  const body = attempts.map((attempt, at) => [attempts.length > 1 && heading(attempt, at), attemptBody(page, attempt)]);
  const properties = Object.entries(flow.properties).map(([key, value]) => `${key}: ${value}`);
  const isOpen = (wentWrong(flow) && attempts.length > 0) || run.flows.length === 1;
  return markup`<details class="flow ${status}"${isOpen && " open"}><summary>${sign(page, status)}<h2>${name}</h2>
${status !== "passed" && markup`<span class="pill ${status}">${say(resultWords[status]())}</span>`}
<span class="about"><code>${file}</code>${tags.map((tag) => markup` <span class="tag">${tag}</span>`)}</span>
<span class="soft">${run.phones.length > 1 && device}</span><span class="time">${attempts.length > 0 && timeText(flow.durationMs)}</span></summary>
${properties.length > 0 && markup`<p class="note soft">${properties.join(" · ")}</p>`}${attempts.length > 0 ? body : markup`<p class="note">${flow.cause}</p>`}</details>`;
}

function header({ run, say }: Page): Markup {
  const { language, totals, phones } = run;
  const counts = countsOf(run);
  const when = new Date(run.startedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "long" });
  const facts = [say(reportWords.flows({ count: run.flows.length })), timeText(run.durationMs), when];
  const left = phones.flatMap(({ id, left: cause }) => (cause ? say(reportWords.left({ phone: id, cause })) : []));
  return markup`<header><p class="soft">${say(reportWords.title())}</p>
<h1>${run.name} <span class="pill ${run.status}">${say(resultWords[run.status]())}</span></h1>
<p class="soft">${facts.join(" · ")}</p>
<div class="shares">${counts.map(([status]) => markup`<i class="${status}" style="flex:${totals[status]}"></i>`)}</div>
<p class="counts">${counts.map(([status, text]) => markup`<b class="${status}">${text}</b>`)}</p>
<p>${phones.map((phone) => markup`<span class="tag">${phoneText(phone, language)}</span> `)}</p>
${[run.cause, ...left].map((note) => note && markup`<p class="trouble stopped">${note}</p>`)}</header>`;
}

/** One page with no script, which fetches nothing. What went wrong comes first, and is open. */
export function htmlReport(run: RunView, pictures: Page["pictures"]): string {
  const page: Page = { run, pictures, say: (message) => word(message, run.language) };
  const rank = (flow: FlowView): number =>
    wentWrong(flow) ? 0 : flow.status === "flaky" ? 1 : hasPassed(flow) ? 2 : 3;
  const flows = [...run.flows].sort((a, b) => rank(a) - rank(b));
  const isMixed = run.totals.passed > 0 && run.totals.passed < flows.length;
  return markup`<!doctype html>
<html lang="${run.language}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${run.name}: ${page.say(resultWords[run.status]())}</title><style>${new Markup(STYLE)}</style></head>
<body>${header(page)}
<main>${isMixed && markup`<label class="soft"><input type="checkbox"> ${page.say(reportWords.onlyTrouble())}</label>`}
${flows.map((flow) => flowSection(page, flow))}</main>
<footer class="soft">${page.say(reportWords.footer({ id: run.id }))}</footer></body></html>
`.source;
}
