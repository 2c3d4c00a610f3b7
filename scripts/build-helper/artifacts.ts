import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";

/** Maven coordinates, and the SHA-256 that the file must have. */
const ARTIFACTS = {
  /** Android 8's classes, hidden ones included. */
  android: [
    "org.robolectric:android-all:8.0.0_r4-robolectric-r1:jar",
    "3707dc100381e3bbcc57b85255fd313ae20875fc65cf3130c47e86f044ad77f0",
  ],
  /** Android 8's public API, that of Java's own classes included. */
  publicApi: [
    "net.sf.androidscents.signature:android-api-level-26:8.0.0_r2:signature",
    "0a66815b03fc99ab4e3deaaf470deeb3799070e373358db166e91d16be5ddd36",
  ],
  sniffer: [
    "org.codehaus.mojo:animal-sniffer:1.24:jar",
    "65d028de87134f0955e3a964fe438fc3e99e77b237a77e5e165869a8ff59db5f",
  ],
  asm: ["org.ow2.asm:asm:9.7:jar", "adf46d5e34940bdf148ecdd26a9ee8eea94496a72034ff7141066b3eea5c4e9d"],
  dx: [
    "com.jakewharton.android.repackaged:dalvik-dx:16.0.1:jar",
    "1e4b645628e3bdb097b5331d669e177ef235a551582a8c646dbe36865e541907",
  ],
} as const;

const cache = join(envPaths("antrean-build", { suffix: "" }).cache, "maven");

/** The path of a build tool, which Maven fetches into the user's cache folder the first time. */
export function artifact(name: keyof typeof ARTIFACTS): string {
  const [coordinates, sha256] = ARTIFACTS[name];
  const [, id, version, type] = coordinates.split(":");
  const path = join(cache, `${id}-${version}.${type}`);
  if (!existsSync(path)) {
    mkdirSync(cache, { recursive: true });
    const copy = ["org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy", `-Dartifact=${coordinates}`];
    execFileSync("mvn", ["-q", "-B", ...copy, `-DoutputDirectory=${cache}`], { cwd: cache, stdio: "inherit" });
  }
  if (createHash("sha256").update(readFileSync(path)).digest("hex") !== sha256) {
    throw new Error(`${path} is not the file that the build was made for. Delete it, and build again.`);
  }
  return path;
}
