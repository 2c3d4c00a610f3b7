/** The report's style sheet, in the app's colours. A status is a class that sets `--tone` and `--tint`. */
export const STYLE = `
:root { color-scheme: light dark; --page: #f7f7f9; --card: #fff; --line: #e4e5ea; --ink: #1a1b22; --soft: #5b5e6b;
  --quiet: #f0f0f4; --good: #156e3d; --good-tint: #e8f6ed; --bad: #b8232f; --bad-tint: #fdeeee; --warn: #8a5200;
  --warn-tint: #fff6e3; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0f1013; --card: #1b1c22; --line: #2e303a; --ink: #ececf1; --soft: #a0a3b1; --quiet: #25262e;
    --good: #62cf92; --good-tint: #14281d; --bad: #ff9094; --bad-tint: #331a1d; --warn: #f0b95c; --warn-tint: #2b2314; }
}
.passed { --tone: var(--good); --tint: var(--good-tint); }
.failed, .error { --tone: var(--bad); --tint: var(--bad-tint); }
.flaky, .warned, .stopped { --tone: var(--warn); --tint: var(--warn-tint); }
.skipped, .pending, .running { --tone: var(--soft); --tint: var(--quiet); }
* { box-sizing: border-box; margin: 0; }
body { max-width: 1120px; margin: auto; padding: 40px 24px; background: var(--page); color: var(--ink);
  font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
code, pre { font: 12px/1.6 ui-monospace, Menlo, Consolas, monospace; }
pre { margin-top: 4px; padding: 8px 12px; border-radius: 6px; background: var(--quiet); white-space: pre-wrap; }
header, main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
main, footer { margin-top: 24px; }
h1 { font-size: 28px; line-height: 1.2; letter-spacing: -0.02em; }
h2, h3 { font-size: 14px; font-weight: 600; }
h3 { display: flex; gap: 10px; padding: 12px 16px 0; border-top: 1px solid var(--line); }
h3 .soft { font-weight: 400; }
h3 + .attempt { border: 0; }
.soft, .about, .time { color: var(--soft); }
.pill, .tag { display: inline-block; padding: 1px 9px; border-radius: 10px; font-size: 12px; }
.pill { background: var(--tint); color: var(--tone); font-weight: 600; white-space: nowrap; }
h1 .pill { padding: 4px 12px; border-radius: 14px; font-size: 15px; letter-spacing: 0; vertical-align: 4px; }
.tag { background: var(--quiet); color: var(--soft); box-shadow: inset 0 0 0 1px var(--line); }
.shares { display: flex; gap: 3px; height: 8px; margin-top: 8px; }
.shares i { min-width: 8px; border-radius: 4px; background: var(--tone); }
.counts { display: flex; flex-wrap: wrap; gap: 4px 20px; }
.counts b { color: var(--tone); }
.sign { flex: none; width: 20px; height: 20px; border-radius: 50%; background: var(--tint); color: var(--tone);
  font-size: 11px; font-weight: 700; line-height: 20px; text-align: center; }
.flow { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
main:has(:checked) .flow.passed { display: none; }
summary { cursor: pointer; }
.flow > summary { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 10px; padding: 10px 16px; }
.flow > summary::after { content: ""; width: 7px; height: 7px; border: solid var(--soft); border-width: 0 1.5px 1.5px 0;
  rotate: -45deg; }
.flow[open] > summary::after { rotate: 45deg; }
.about { flex: 1 1 120px; }
.time { min-width: 56px; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
.note { padding: 10px 16px; border-top: 1px solid var(--line); }
.attempt { display: flex; align-items: start; gap: 20px; padding: 12px 16px 16px; border-top: 1px solid var(--line); }
.attempt > div { flex: 1; min-width: 0; }
.trouble { padding: 10px 14px; border-left: 3px solid var(--tone); border-radius: 6px; background: var(--tint); }
.attempt .trouble { display: grid; gap: 4px; margin-bottom: 10px; white-space: pre-line; }
.trouble ul { padding-left: 18px; }
ol { padding: 0; }
.step { display: flex; align-items: start; gap: 12px; padding: 4px 0; }
.step + .step { border-top: 1px solid var(--quiet); }
.step > code { max-width: 25%; }
.what { display: flex; flex: 1; gap: 10px; }
.what > div { min-width: 0; }
.step.failed .what { font-weight: 600; }
.what p { font-weight: 400; }
.bar { flex: none; width: 72px; margin-top: 8px; }
.bar i { display: block; min-width: 2px; height: 5px; border-radius: 3px; background: var(--tone); opacity: 0.55; }
img { display: block; max-width: 100%; border: 1px solid var(--line); border-radius: 12px; }
.what img { max-height: 320px; margin: 6px 0; }
figure { flex: none; width: 260px; }
figcaption { margin-top: 4px; font-size: 12px; text-align: center; }
.folded { margin-top: 10px; }
.folded pre { max-height: 420px; overflow: auto; white-space: pre; }
@media (max-width: 760px) {
  body { padding: 20px 12px; }
  .attempt { flex-direction: column; align-items: stretch; }
  .bar, .step > code { display: none; }
}
`;
