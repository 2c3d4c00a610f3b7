#!/usr/bin/env node
// The cache covers only what is loaded after this, and Node 20 has none.
process.getBuiltinModule?.("node:module").enableCompileCache?.();

import("./program.ts").then(async ({ main }) => {
  process.exitCode = await main(process.argv.slice(2));
});
