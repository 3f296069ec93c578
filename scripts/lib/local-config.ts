import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./lock.mjs";
import { collectPdfFonts, workerAssets } from "./pdf-fonts.ts";
import { runWrangler } from "./wrangler.ts";

export interface LocalConfig {
  file: string;
  crons: string[];
}

/** Derives the local config from the production one, and migrates. Wrangler keeps all state beside that config. */
export async function prepareDataFolder(
  dataDir: string,
  siteUrl: string,
  assets?: string,
  mailboxUrl?: string,
): Promise<LocalConfig> {
  mkdirSync(dataDir, { recursive: true });
  const secrets = join(dataDir, ".dev.vars");
  if (!existsSync(secrets)) writeFileSync(secrets, `SECRET_KEY=${randomBytes(32).toString("hex")}\n`, { mode: 0o600 });

  await collectPdfFonts();
  const { experimental_readRawConfig } = await import("wrangler");
  const { rawConfig: production } = experimental_readRawConfig({ config: join(root, "wrangler.toml") });
  const local = {
    ...production,
    main: join(root, production.main ?? ""),
    ai: undefined,
    vars: {
      SITE_URL: siteUrl,
      MAIL_FROM: "revel@revel.localhost",
      LOCAL_MAIL_URL: mailboxUrl,
      OUTBOUND_ALLOW: process.env.OUTBOUND_ALLOW,
      CLAIM_TOKEN: process.env.CLAIM_TOKEN,
    },
    // The id names the local file, so it must not follow the one that a deploy is given.
    d1_databases: [
      { binding: "DB", database_name: "revel", database_id: "revel", migrations_dir: join(root, "db", "migrations") },
    ],
    assets: assets
      ? {
          ...production.assets,
          directory: assets,
          not_found_handling: "single-page-application",
          run_worker_first: ["/api/*", "/auth/v1/*"],
        }
      : { ...production.assets, directory: workerAssets },
  };
  const file = join(dataDir, "wrangler.json");
  writeFileSync(file, JSON.stringify(local, null, 2));
  await runWrangler(["d1", "migrations", "apply", "DB", "--local", "--config", file], dataDir);
  return { file, crons: production.triggers?.crons ?? [] };
}
