import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { normalizePath, type Plugin } from "vite";

interface ModuleGraph {
  getModuleInfo(id: string): { importedIds: readonly string[] } | null;
}

/** Names a chunk only for what these modules import anyway, so that what other pages share stays out of the first load. */
export function chunkOfFirstLoad(name: string, modules: string[]): (id: string, graph: ModuleGraph) => string | null {
  let needed: Set<string> | undefined;
  return (id, graph) => {
    if (!needed) {
      needed = new Set(modules.map((module) => normalizePath(join(import.meta.dirname, "src", module))));
      for (const each of needed)
        for (const imported of graph.getModuleInfo(each)?.importedIds ?? []) needed.add(imported);
    }
    return needed.has(id) ? name : null;
  };
}

/** Fails the build if the app's entry and these lazy modules, with all they import, pass the budget. */
export function firstLoadBudget(modules: string[], budgetKb: number): Plugin {
  return {
    name: "first-load-budget",
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const loaded = new Set(chunks.filter(({ isEntry }) => isEntry));
      for (const module of modules) {
        const holder = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
        if (!holder) return this.error(`${module} is in no chunk.`);
        loaded.add(holder);
      }
      for (const { imports } of loaded) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
      }
      const kb = [...loaded].reduce((total, { code }) => total + gzipSync(code).length, 0) / 1000;
      const report = `A signed-in first load of /tasks takes ${kb.toFixed(1)} kB of gzipped JavaScript in ${loaded.size} files; the budget is ${budgetKb}.`;
      if (kb > budgetKb) return this.error(report);
      const cache = join(import.meta.dirname, "..", ".cache");
      mkdirSync(cache, { recursive: true });
      writeFileSync(join(cache, "first-load.txt"), report);
    },
  };
}
