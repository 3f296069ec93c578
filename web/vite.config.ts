import optimizeLocales from "@react-aria/optimize-locales-plugin";
import tailwind from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { chunkOfFirstLoad, firstLoadBudget } from "./first-load-budget.ts";

export default defineConfig({
  root: import.meta.dirname,
  plugins: [
    react(),
    tailwind(),
    { ...optimizeLocales.vite({ locales: ["en-US"] }), enforce: "pre" },
    firstLoadBudget(["app/shell.tsx", "pages/tasks.tsx"], 300),
  ],
  build: {
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      // Or every icon, and every module that pages share, would be a request of its own.
      output: {
        codeSplitting: {
          groups: [
            { name: "icons", test: /lucide-react/ },
            {
              debugName: "common",
              name: chunkOfFirstLoad("common", ["app/main.tsx", "app/shell.tsx", "pages/tasks.tsx"]),
              minShareCount: 12,
            },
          ],
        },
      },
      // Libraries' hints for the React compiler, which is not in use.
      onLog: (level, log, report) => (log.code === "MODULE_LEVEL_DIRECTIVE" ? undefined : report(level, log)),
    },
  },
});
