#!/usr/bin/env node
import module from "node:module";

// The cache covers only what is loaded after this, and Node 20 has none.
module.enableCompileCache?.();
const { main } = await import("./program.ts");
process.exitCode = await main(process.argv.slice(2));
