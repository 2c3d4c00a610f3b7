import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { antrean: "app/cli/antrean.ts", host: "app/host/process/main.ts" },
  target: "node20",
  fixedExtension: false,
  dts: false,
  // Finding and linking a package's files would cost every command more than its work does.
  deps: { alwaysBundle: [/^@orpc\//, "commander", "env-paths"], onlyBundle: false },
  clean: ["dist/*.js", "dist/.stamp"],
  logLevel: "warn",
});
