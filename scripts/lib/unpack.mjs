import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, withCheckoutLock } from "./lock.mjs";

/** npm leaves package-lock.json out of every package, so `prepare` copies it to this name. */
export const packedLockfile = "packed-lock.json";

const made = ["node_modules", ".cache"];

/** @param {string} folder @returns {string[]} */
const sourcesIn = (folder) => readdirSync(folder).filter((name) => !made.includes(name));

/** @returns {string} */
function fingerprint() {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    const file = join(root, path);
    if (statSync(file).isFile()) hash.update(path).update(readFileSync(file));
    else for (const name of readdirSync(file).sort()) add(join(path, name));
  };
  sourcesIn(root).sort().forEach(add);
  return hash.digest("hex");
}

/**
 * Makes a folder a checkout of the installed package, unless it is one of this very version.
 * @param {string} folder
 * @returns {Promise<string>}
 */
export async function unpack(folder) {
  const stampFile = join(folder, ".cache", "unpacked");
  mkdirSync(folder, { recursive: true });
  if (sourcesIn(folder).length && !existsSync(stampFile)) {
    console.error(`${folder} holds files that Revel did not put there. Move it away, or start in another folder.`);
    process.exit(1);
  }
  await withCheckoutLock(() => {
    const stamp = fingerprint();
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
    writeFileSync(stampFile, "");
    for (const name of sourcesIn(folder)) rmSync(join(folder, name), { recursive: true });
    for (const name of sourcesIn(root))
      cpSync(join(root, name), join(folder, name === packedLockfile ? "package-lock.json" : name), { recursive: true });
    writeFileSync(stampFile, stamp);
  }, folder);
  return folder;
}
