import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { apkPath } from "../device/helper/install.ts";
import { buildUnsigned, differences, sign } from "./build-helper/steps.ts";

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const folder = mkdtempSync(join(tmpdir(), "antrean-helper-"));
try {
  const built = buildUnsigned(folder);
  const differing = existsSync(apkPath()) ? differences(folder, built, apkPath()) : ["the whole file"];
  if (differing.length === 0) {
    // A new signature would change the hash, and every phone would install it again.
    console.log("The helper APK matches its source.");
  } else if (values.check) {
    console.error(`The helper APK differs from its source (${differing.join(", ")}). Run npm run build:helper.`);
    process.exitCode = 1;
  } else {
    sign(folder, built, apkPath());
    console.log(`Wrote ${apkPath()}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
