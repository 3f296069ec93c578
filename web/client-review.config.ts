// A client's review page has a build of its own, so that it shares no chunk with the app.
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import app, { sharedPlugins } from "./vite.config.ts";

const withoutSession: Plugin = {
  name: "without-session",
  buildEnd() {
    if ([...this.getModuleIds()].some((id) => id.endsWith("/data/auth.ts")))
      this.error("The client's review page imports data/auth.ts, and would load a session.");
  },
};

export default defineConfig({
  root: app.root,
  plugins: [...sharedPlugins(), withoutSession],
  css: app.css,
  build: {
    emptyOutDir: false,
    copyPublicDir: false,
    rolldownOptions: {
      input: join(import.meta.dirname, "client-review.html"),
      onLog: app.build?.rolldownOptions?.onLog,
    },
  },
});
