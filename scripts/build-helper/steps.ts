import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { globSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { artifact } from "./artifacts.ts";

export const SOURCE = join(import.meta.dirname, "../../device/helper/source");

// Where Debian's android-framework-res puts it.
const FRAMEWORK_RESOURCES = "/usr/share/android-framework-res/framework-res.apk";

function run(folder: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** Compiles against Android 8's classes, into `folder/classes`. */
export function compile(folder: string, sources: string[]): string {
  const classes = join(folder, "classes");
  const options = ["--release", "8", "-encoding", "UTF-8", "-g:none", "-proc:none", "-implicit:none"];
  run(folder, "javac", ...options, "-cp", artifact("android"), "-d", classes, ...sources);
  return classes;
}

/** Throws if the classes use anything that is hidden, or newer than Android 8. */
export function checkApi(classes: string): void {
  const tools = [artifact("sniffer"), artifact("asm")].join(delimiter);
  run(classes, "java", "-cp", tools, join(import.meta.dirname, "ApiCheck.java"), artifact("publicApi"), classes);
}

export function buildUnsigned(folder: string): string {
  // Another compiler lays out other bytes, and the build would no longer match the committed one.
  const compiler = run(folder, "javac", "-version").trim();
  if (!compiler.startsWith("javac 17")) throw new Error(`The helper is built with JDK 17, and this is ${compiler}.`);
  const classes = compile(folder, globSync(join(SOURCE, "**/*.java")).sort());
  checkApi(classes);
  const dx = ["-cp", artifact("dx"), "com.android.dx.command.Main"];
  run(folder, "java", ...dx, "--dex", "--min-sdk-version=26", "--output=classes.dex", classes);
  const inputs = ["-M", join(SOURCE, "AndroidManifest.xml"), "-S", join(SOURCE, "res"), "-I", FRAMEWORK_RESOURCES];
  // From Android 11 on, an APK whose resource table is compressed is refused.
  run(folder, "aapt", "package", ...inputs, "-0", "arsc", "-F", "packed.apk");
  run(folder, "aapt", "add", "packed.apk", "classes.dex");
  run(folder, "zipalign", "4", "packed.apk", "unsigned.apk");
  return join(folder, "unsigned.apk");
}

/** Android wants a signature, but the host trusts the file's hash, so the key is made now and thrown away. */
export function sign(folder: string, unsigned: string, output: string): void {
  const password = randomUUID();
  const key = ["-alias", "helper", "-keyalg", "RSA", "-keysize", "2048", "-validity", "20000", "-dname", "CN=Antrean"];
  run(folder, "keytool", "-genkeypair", "-keystore", "key.p12", "-storepass", password, ...key);
  const schemes = ["--v1-signing-enabled", "false", "--v4-signing-enabled", "false"];
  const store = ["--ks", "key.p12", "--ks-pass", `pass:${password}`];
  run(folder, "apksigner", "sign", ...store, ...schemes, "--out", output, unsigned);
}

/** The entries that only one APK has, or that differ. The signature lies outside the entries. */
export function differences(folder: string, one: string, other: string): string[] {
  const [these, those] = [entries(join(folder, "one"), one), entries(join(folder, "other"), other)];
  return [...new Set([...these.keys(), ...those.keys()])].filter((name) => these.get(name) !== those.get(name));
}

function entries(folder: string, apk: string): Map<string, string> {
  mkdirSync(folder);
  run(folder, "jar", "--extract", "--file", apk);
  const names = run(folder, "jar", "--list", "--file", apk).trim().split(/\r?\n/);
  return new Map(names.map((name) => [name, readFileSync(join(folder, name), "base64")]));
}
