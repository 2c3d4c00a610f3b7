import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { buildApk } from "../../support/apk.ts";
import { cliInNewHome, cliOnTestHost } from "../../support/cli.ts";
import { needCorpus } from "../../support/needs.ts";
import { flow, HOLD, PAY, ShopPhone, waitFor, workspace } from "../../support/runs.ts";
import { startVirtual } from "../../support/virtual.ts";

const phone = new ShopPhone("ONE");
const { cli, running } = await cliOnTestHost({ phones: [phone] });
const { api, home } = running;
afterAll(() => running.close());

beforeEach(() => {
  phone.orders = 0;
  phone.announce("Welcome");
});

const folderWith = (files: Record<string, string>) => basename(workspace(home, files));
const read = (...path: string[]) => readFileSync(join(home, ...path), "utf8");
const HALFWAY = { "a.yaml": flow(PAY), "b.yaml": flow(PAY, HOLD, PAY), "c.yaml": flow(PAY) };
const halfway = () => expect.poll(() => phone.orders, { timeout: 30_000 }).toBe(2);

test("summary, reports and exit code agree, keep app text as text, and hold no secret", async () => {
  phone.announce("<b>Sale</b> \u001b[2J\u0007 for hunter2-token");
  const folder = folderWith({
    "a.yaml": `tags: [smoke]\n${flow("tapOn: Password", `inputText: \${WORD}`, waitFor("Sale"))}`,
    "b.yaml":
      `\ufefftags: [smoke]\n${flow(`assertTrue: \${MAESTRO_PLACE + PAIR == "cia=b"}`, "startRecording: video", PAY)}`.replaceAll(
        "\n",
        "\r\n",
      ),
    "c.yaml": flow(PAY),
  });
  const variables = ["-e", "WORD=open sesame", "-e", "API_TOKEN=hunter2-token", "--env", "PAIR=a=b"];
  const outputs = ["r.html", "r.xml", "r.json"].flatMap((name) => ["--output", `out/${name}`]);
  const { code, stdout } = await cli
    .with({ MAESTRO_PLACE: "ci" })
    .run("test", folder, "--include-tags=smoke", ...variables, ...outputs);
  expect([code, phone.orders]).toEqual([1, 1]);
  expect(stdout).toMatch(/a\.yaml:6: .*[Nn]earest.*<b>Sale.*\nFailed: 1 passed, 1 failed in /s);
  expect(stdout).toContain("No video is kept");
  expect(stdout.match(/nearest/gi)).toHaveLength(1);
  expect(read("out/r.xml")).toContain('tests="2" failures="1" errors="0"');
  expect(JSON.parse(read("out/r.json"))).toMatchObject({ status: "failed", totals: { passed: 1, failed: 1 } });
  expect(read("out/r.html")).toMatch(/&lt;b&gt;Sale.*data:image/s);
  const inputs = (await api.tasks.list({})).map(({ id }) => running.host.services.store.tasks.input(id));
  for (const output of [JSON.stringify(inputs), stdout, read("out/r.xml"), read("out/r.json"), read("out/r.html")]) {
    for (const unwanted of ["open sesame", "hunter2", "\u001b", "\u0007"]) expect(output).not.toContain(unwanted);
  }
});

test("Maestro's flags work as they stand, and --json gives the one result", async () => {
  const file = join(folderWith({ "a.yaml": flow(PAY, "takeScreenshot: paid") }), "a.yaml");
  const flags = [
    "--udid",
    "ONE",
    "--shard-split=1",
    "--format",
    "JUNIT",
    "--test-suite-name",
    "Nightly",
    "-p",
    "android",
  ];
  const { code, value } = await cli.json(
    "test",
    ...flags,
    "--test-output-dir",
    "shots",
    "--debug-output",
    "debug",
    file,
  );
  expect([code, value.status, phone.orders]).toEqual([0, "passed", 1]);
  expect(read("report.xml")).toContain('<testsuite name="Nightly"');
  expect(JSON.parse(read("debug/report.json"))).toEqual(value);
  expect(readdirSync(join(home, "shots"))).toEqual(["paid.png"]);
});

test("the example flow writes its note", async () => {
  const { code, stdout } = await cli.run("test", join(import.meta.dirname, "../../../examples/notes.yaml"));
  expect([code, stdout]).toEqual([0, expect.stringMatching(/✓ tapOn "Save".*Passed: 1 passed/s)]);
  expect(phone.notes.notes).toEqual([{ title: "Groceries", body: "Rice, eggs and coffee" }]);
});

test("every load error has its file and line, and no flow runs", async () => {
  const folder = folderWith({
    "a.yaml": flow(PAY),
    "b.yaml": flow(PAY, "tapon: x"),
    "c.yaml": flow("runFlow: none.yaml"),
  });
  const { code, stderr, value } = await cli.json("test", folder);
  expect(stderr).toMatch(/b\.yaml:4: error: .*Did you mean tapOn.*\n.*c\.yaml:3: error: .*none\.yaml does not exist/);
  expect([code, value.problems.length, phone.orders]).toEqual([1, 2, 0]);
  expect(await cli.run("test", folderWith({}))).toMatchObject({ code: 1, stderr: expect.stringMatching(/no flow/i) });
});

test.for<[string[], number, RegExp]>([
  [["-e", "hunter2"], 2, /^antrean: Write each -e as KEY=VALUE\.\n$/],
  [["--shard-all", "2", "--shard-split", "2"], 2, /--shard-all/],
  [["--format", "junit,html", "--output", "r.xml"], 2, /once for each format/],
  [["--format", "junit", "--output", "a.yaml"], 2, /named like a flow/],
  [["--format", "junit", "--output", "."], 1, /cannot be written/],
])("%j is refused before a flow runs", async ([flags, code, message]) => {
  const result = await cli.run("test", folderWith({ "a.yaml": flow(PAY) }), ...flags);
  expect(result).toMatchObject({ code, stderr: expect.stringMatching(message) });
  expect(phone.orders).toBe(0);
});

test("interrupted, it stops its flows, and reports what ran", async () => {
  const child = cli.launch(["test", folderWith(HALFWAY), "--output", "half.xml"]);
  await halfway();
  child.kill("SIGINT");
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
  expect(stdout).toMatch(/Stopped: 1 passed, 1 stopped, 1 skipped in /);
  expect(read("half.xml")).toContain('tests="3" failures="0" errors="1" skipped="1"');
  expect([code, (await api.tasks.list({ limit: 1 }))[0]?.status, phone.orders]).toEqual([1, "stopped", 2]);
});

test("killed, its flows stop and no more start", async () => {
  const child = cli.launch(["test", folderWith(HALFWAY)]);
  await halfway();
  child.kill("SIGKILL");
  await expect.poll(async () => (await api.runs.list({ limit: 1 }))[0]?.status, { timeout: 10_000 }).toBe("stopped");
  expect((await api.tasks.list({ limit: 1 }))[0]).toMatchObject({ request: "b", status: "stopped" });
  expect(phone.orders).toBe(2);
});

test("if the host is killed, the command reports what it heard, and the next host lets no flow go on", async () => {
  const other = new ShopPhone("TWO");
  const server = await startVirtual(other);
  const own = cliInNewHome(server.port);
  onTestFinished(() => own.close().then(server.close));
  const child = own.launch(["test", workspace(own.folder, HALFWAY), "--format", "junit"]);
  await expect.poll(() => other.orders, { timeout: 30_000 }).toBe(2);
  process.kill((await own.json("status")).value.pid, "SIGKILL");
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/host was lost.*1 passed, 1 stopped, 1 skipped/s)]);
  expect(readFileSync(join(own.folder, "report.xml"), "utf8")).toContain('errors="1"');
  const { value: tasks } = await own.json("tasks");
  expect(tasks.map(({ status }: { status: string }) => status)).toEqual(["stopped", "completed"]);
});

test("--check starts no host and runs no script", async () => {
  const own = cliInNewHome();
  onTestFinished(own.close);
  const folder = workspace(own.folder, {
    "a.yaml": flow("runScript: s.js"),
    "s.js": "for (;;);",
    "deep/b.yaml": flow("bak"),
  });
  expect(await own.run("test", "--check", join(folder, "a.yaml"))).toMatchObject({ code: 0, stderr: "" });
  expect(await own.run("test", "--check", folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("b.yaml:3: error"),
  });
  expect(existsSync(own.home)).toBe(false);
});

test("--check accepts the corpus, as a folder and as files", async (context) => {
  const corpus = needCorpus(context, "maestro");
  const files = readdirSync(corpus, { recursive: true, encoding: "utf8" }).filter((file) => /\.ya?ml$/.test(file));
  for (const paths of [[corpus], files.map((file) => join(corpus, file))]) {
    const { code, value } = await cli.json("test", "--check", ...paths);
    expect([code, value.flows.length]).toEqual([0, files.length]);
  }
});

test("--check knows the host's own tools, and lists a file's problems by line", async () => {
  const commands = ["tool: {name: memory_save, input: {fact: x}}", "runFlow: nowhere.yaml", "tapon: Go"];
  const { value } = await cli.json("test", folderWith({ "a.yaml": flow(...commands) }), "--check");
  expect(value.problems.map(({ line }: { line: number }) => line)).toEqual([4, 5]);
});

test("--app takes an app's split APKs, in any order and from several folders", async () => {
  const app = { package: "org.example.parts", versionCode: 3 };
  const folder = workspace(home, {
    "a.yaml": flow(PAY),
    "splits/config.id.apk": buildApk({ ...app, split: "config.id" }),
    "base/app.apk": buildApk(app),
  });
  const apks = ["splits/config.id.apk", "base/app.apk"].flatMap((apk) => ["--app", join(folder, apk)]);
  expect((await cli.run("test", folder, ...apks)).code).toBe(0);
  expect([phone.ran("pm install-write").length, phone.logged("install").at(-1)?.packageName]).toEqual([2, app.package]);
});
