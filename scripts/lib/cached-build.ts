import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, withCheckoutLock } from "./lock.mjs";

interface Build {
  name: string;
  /** Patterns of the files that it is made from. */
  inputs: string[];
  /** One file that it leaves. */
  output: string;
}

function fingerprint(inputs: string[]): string {
  const hash = createHash("sha256");
  for (const file of globSync(inputs, { cwd: root }).sort()) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** Runs a build, unless the last one was made from the same files. */
export function unlessCurrent({ name, inputs, output }: Build, build: () => Promise<void>): Promise<void> {
  return withCheckoutLock(async () => {
    const [stamp, stampFile] = [fingerprint(inputs), join(root, ".cache", `${name}-build`)];
    if (existsSync(output) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
    rmSync(stampFile, { force: true });
    await build();
    writeFileSync(stampFile, stamp);
  });
}
