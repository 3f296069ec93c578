import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { readPage } from "../../web/src/features/help/guide";

const read = (path) => readFileSync(path, "utf8");
const pages = ["README.md", ...globSync("docs/**/*.md")];

const links = pages.flatMap((page) => {
  const prose = read(page).replace(/```.*?```|`[^`\n]*`/gs, "");
  return [...prose.matchAll(/\]\((?!https?:)(([^)#]*)#?([^)]*))\)/g)].map(([, href, path, anchor]) => ({
    page,
    href,
    anchor,
    file: path ? join(dirname(page), path) : page,
  }));
});

test("every link of the docs leads to a file, and to its heading", () => {
  const hasHeading = (file, anchor) => readPage(file, read(file)).sections.some((each) => each.anchor === anchor);
  const broken = links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !hasHeading(file, anchor)));
  expect(broken.map(({ page, href }) => `${page}: ${href}`)).toEqual([]);
});

test("the README or the API's page lists every other", () => {
  const listed = links.filter(({ page }) => ["README.md", join("docs", "api.md")].includes(page));
  expect(pages.slice(1).filter((page) => !listed.some(({ file }) => file === page))).toEqual([]);
});

/** The numbers of the model's exported `limits`, `…Limits` and `max…`, by name. */
async function modelLimits() {
  const found = new Map();
  for (const file of globSync("db/model/**/*.ts"))
    for (const [, name] of read(file).matchAll(/^export const (limits|[a-z]\w*Limits|max[A-Z]\w*)\b/gm)) {
      const value = (await import(resolve(file)))[name];
      found.set(name, value);
      for (const [key, part] of Object.entries(value)) found.set(`${name}.${key}`, part);
    }
  return new Map([...found].filter(([, value]) => typeof value === "number"));
}

/** The figures of a text, in the unit of the limit's name. */
function figuresIn(text, name) {
  const units = /minutes/i.test(name) ? { hours: 60, days: 1440 } : { kB: 1e3, MB: 1e6 };
  return [...text.matchAll(/(\d[\d,]*) ?(\w*)/g)].map(
    ([, digits, unit]) => Number(digits.replaceAll(",", "")) * (units[unit] ?? 1),
  );
}

test("docs/limits.md states every limit of the model, in a row whose comment names it", async () => {
  const limits = await modelLimits();
  const cells = new Map(
    [...read("docs/limits.md").matchAll(/\| ([^|]+) <!-- ([\w. ]+) -->/g)].flatMap(([, cell, names]) =>
      names.split(" ").map((name) => [name, cell]),
    ),
  );
  expect([...cells.keys()].sort()).toEqual([...limits.keys()].sort());
  expect([...limits].filter(([name, value]) => !figuresIn(cells.get(name), name).includes(value))).toEqual([]);
});
