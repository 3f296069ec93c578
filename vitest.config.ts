import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { collectPdfFonts } from "./scripts/lib/pdf-fonts.ts";

process.env.WRANGLER_SEND_METRICS = "false";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

await collectPdfFonts();

const report = process.env.TEST_REPORT;

export default defineConfig({
  test: {
    reporters: report ? ["default", ["json", { outputFile: report }]] : ["default"],
    maxWorkers: 2,
    silent: "passed-only",
    projects: [
      { test: { name: "model", include: ["tests/model/**/*.test.ts"], isolate: false, testTimeout: 60_000 } },
      {
        plugins: [
          cloudflareTest(async () => ({
            wrangler: { configPath: "./wrangler.toml" },
            remoteBindings: false,
            miniflare: {
              bindings: {
                SITE_URL: "https://revel.test",
                MAIL_FROM: "revel@revel.test",
                SECRET_KEY: "a-secret-for-tests-and-nothing-else",
                MIGRATIONS: await readD1Migrations("db/migrations"),
              },
            },
          })),
        ],
        test: {
          name: "api",
          // Each test resets the database itself, so the worker is loaded once rather than for each file.
          isolate: false,
          include: ["tests/api/**/*.test.ts"],
          globalSetup: "tests/api/outside/start.ts",
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
