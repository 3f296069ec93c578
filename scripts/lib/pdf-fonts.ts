// The fonts of PDFs are too large for the worker's bundle, so it reads them from its static assets.
import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { charactersOf } from "./font-characters.ts";
import { root, withCheckoutLock } from "./lock.mjs";

/** The directory that wrangler.toml names. */
export const workerAssets = join(root, ".cache", "worker-assets");

const folder = join(workerAssets, "pdf-fonts");
const stampFile = join(root, ".cache", "pdf-fonts-version");
const mainPackage = join(root, "node_modules", "@expo-google-fonts", "noto-sans");
const eastAsianPackages = ["jp", "sc", "tc", "kr"].map((language) =>
  join(root, "node_modules", "@fontsource-variable", `noto-sans-${language}`),
);

/** Copies a font, and gives its characters. The ranges that the packages declare claim far more. */
function collect(path: string, name: string): string {
  copyFileSync(path, join(folder, name));
  return charactersOf(readFileSync(path));
}

function collectMain(): string {
  copyFileSync(join(mainPackage, "LICENSE_FONT"), join(folder, "noto-sans-license.txt"));
  copyFileSync(join(mainPackage, "600SemiBold", "NotoSans_600SemiBold.ttf"), join(folder, "noto-sans-600.ttf"));
  return collect(join(mainPackage, "400Regular", "NotoSans_400Regular.ttf"), "noto-sans-400.ttf");
}

function collectSlices(fontPackage: string): Record<string, string> {
  copyFileSync(join(fontPackage, "LICENSE"), join(folder, `${basename(fontPackage)}-license.txt`));
  const cwd = join(fontPackage, "files");
  // The highest numbers hold the commonest ideographs.
  const files = globSync("*-[0-9]*-wght-normal.woff2", { cwd })
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .reverse();
  return Object.fromEntries(files.map((file) => [file, collect(join(cwd, file), file)]));
}

/** Fills the worker's assets from the font packages, unless they are current. */
export function collectPdfFonts(): Promise<void> {
  return withCheckoutLock(() => {
    const stamp = [mainPackage, ...eastAsianPackages]
      .map((fontPackage) => JSON.parse(readFileSync(join(fontPackage, "package.json"), "utf8")).version)
      .join();
    const indexFile = join(folder, "index.json");
    if (existsSync(indexFile) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const index = { main: collectMain(), east_asian: eastAsianPackages.map(collectSlices) };
    writeFileSync(indexFile, JSON.stringify(index));
    writeFileSync(stampFile, stamp);
  });
}
