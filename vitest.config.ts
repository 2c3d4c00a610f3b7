import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts", "examples/**/*.test.ts"],
    setupFiles: "test/support/seed.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait on processes and sockets, so two cores keep three files busy.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    expect: { poll: { timeout: 20_000 } },
  },
});
