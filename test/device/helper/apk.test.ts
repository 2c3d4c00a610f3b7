import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { apkPath, HELPER_PACKAGE } from "../../../device/helper/install.ts";
import { checkApi, compile, differences } from "../../../scripts/build-helper/steps.ts";
import { needProgram } from "../../support/needs.ts";

const run = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: "utf8" });

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "antrean-apk-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("apksigner accepts the committed APK, with the scheme that Android 11 and later require", (context) => {
  const report = run(needProgram(context, "apksigner"), "verify", "--verbose", apkPath());
  expect(report).toMatch(/^Verifies$/m);
  expect(report).toContain("(APK Signature Scheme v2): true");
});

test("it is aligned, and its resource table is not compressed", (context) => {
  expect(run(needProgram(context, "zipalign"), "-c", "-v", "4", apkPath())).toContain("resources.arsc (OK)");
});

test("aapt reads it as a package for Android 8 and later, with three permissions", (context) => {
  const badging = run(needProgram(context, "aapt"), "dump", "badging", apkPath());
  expect(badging).toContain(`package: name='${HELPER_PACKAGE}'`);
  expect(badging).toContain("sdkVersion:'26'\ntargetSdkVersion:'35'");
  expect(badging).toContain("application-label:'Antrean'");
  expect(badging).not.toMatch(/debuggable|testOnly|native-code/);
  expect(badging.match(/(?<=uses-permission: name='android.permission.)\w+/g)).toEqual([
    "QUERY_ALL_PACKAGES",
    "POST_NOTIFICATIONS",
    "WAKE_LOCK",
  ]);
});

test("it instruments itself, and has no component that another app could reach", (context) => {
  const manifest = run(needProgram(context, "aapt"), "dump", "xmltree", apkPath(), "AndroidManifest.xml");
  const elements = new Set(manifest.match(/(?<=E: )[\w-]+/g));
  expect([...elements]).toEqual(["manifest", "uses-sdk", "uses-permission", "application", "instrumentation"]);
  expect(manifest).toMatch(new RegExp(`targetPackage\\(\\w+\\)="${HELPER_PACKAGE}"`));
  expect(manifest).toContain('".HelperInstrumentation"');
});

test("the build's comparison names an entry that differs", (context) => {
  const folder = scratch();
  const changed = join(folder, "changed.apk");
  copyFileSync(apkPath(), changed);
  writeFileSync(join(folder, "classes.dex"), "other code");
  run(needProgram(context, "jar"), "--update", "--no-manifest", "--file", changed, "-C", folder, "classes.dex");
  expect(differences(folder, apkPath(), changed)).toEqual(["classes.dex"]);
});

test("the build's API check rejects a hidden call, and passes a public one", { timeout: 300_000 }, (context) => {
  for (const program of ["java", "javac", "mvn"]) needProgram(context, program);
  const folder = scratch();
  const body =
    "void use(android.app.UiAutomation automation) { automation.getWindows(); automation.getConnectionId(); }";
  writeFileSync(join(folder, "Probe.java"), `class Probe { ${body} }`);
  const classes = compile(folder, ["Probe.java"]);
  expect(() => checkApi(classes)).toThrow(
    expect.toSatisfy(({ message }) => message.includes("getConnectionId") && !message.includes("getWindows")),
  );
});
