import { resolve } from "node:path";
import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import type { Summary } from "./archive-format.ts";

type Parsed<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>;

/** Answers `--help` and any mistake with the usage. */
export function readArguments<const Options extends ParseArgsOptionsConfig>(
  usage: string,
  options: Options,
  maxPositionals: number,
): Parsed<Options> {
  if (process.argv.includes("--help")) {
    console.log(usage);
    process.exit(0);
  }
  try {
    // Without the two dashes npm keeps a flag for itself, and `--dry-run` or `--local` would act on Cloudflare.
    const swallowed = Object.keys(options).find((name) => process.env[`npm_config_${name.replaceAll("-", "_")}`]);
    if (swallowed) throw new Error(`Put "--" before --${swallowed}, or npm keeps it.`);
    const parsed = parseArgs({ options, allowPositionals: true });
    if (parsed.positionals.length > maxPositionals) throw new Error(`Unexpected "${parsed.positionals.at(-1)}".`);
    return parsed;
  } catch (error) {
    throw new Error(`${(error as Error).message}\n\n${usage}`);
  }
}

/** npm runs a script in the project's folder, but a path means what it did where it was typed. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? "", path);
}

export function inWords({ rows, files }: Summary): string {
  return `${rows.toLocaleString("en")} rows, ${files.toLocaleString("en")} ${files === 1 ? "file" : "files"} and the key`;
}
