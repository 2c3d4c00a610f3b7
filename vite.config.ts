import tailwind from "@tailwindcss/vite";
import { defineConfig } from "vite";

export default defineConfig({
  root: `${import.meta.dirname}/renderer`,
  plugins: [tailwind()],
  build: {
    outDir: "../dist/renderer",
    emptyOutDir: true,
    // The host's content security policy takes scripts, styles and fonts only as files.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
