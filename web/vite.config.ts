import optimizeLocales from "@react-aria/optimize-locales-plugin";
import tailwind from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin, type PluginOption } from "vite";
import { chunkOfFirstLoad, firstLoadBudget } from "./first-load-budget.ts";
import { unwrapSelectors } from "./unwrap-selectors.ts";

export function sharedPlugins(): PluginOption[] {
  return [react(), tailwind(), { ...optimizeLocales.vite({ locales: ["en-US"] }), enforce: "pre" }];
}

/** Does for `npm run dev` what public/_redirects does elsewhere. */
const reviewAddress: Plugin = {
  name: "review-address",
  configureServer: ({ middlewares }) =>
    void middlewares.use((request, _response, next) => {
      if (request.url?.startsWith("/review/")) request.url = "/client-review.html";
      next();
    }),
};

export default defineConfig({
  root: import.meta.dirname,
  plugins: [...sharedPlugins(), reviewAddress, firstLoadBudget(["app/shell.tsx", "pages/tasks.tsx"], 300)],
  css: unwrapSelectors,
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
