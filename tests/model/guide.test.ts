import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { helpPath, pathOfLink, readPage, searchGuide } from "../../web/src/features/help/guide";

const pages = globSync("docs/guide/*.md").map((path) => readPage(path, readFileSync(path, "utf8")));

test("a link within the guide leads to its place in the app, and one that leaves it to none", () => {
  const paths = ["tasks.md", "./tasks.md#load", "#timer", "../backup.md"].map((href) => pathOfLink(href, "time"));
  expect(paths).toEqual(["/help/tasks", "/help/tasks#load", "/help/time#timer", undefined]);
});

test("every page of the guide has one title", () => {
  for (const { slug, sections } of pages)
    expect(
      sections.filter(({ depth }) => depth === 1),
      slug,
    ).toHaveLength(1);
});

test("headings get GitHub's anchors, and a line of code is no heading", () => {
  const { sections } = readPage("a.md", "# A\n## PDFs, mail & `Xero`\n```sh\n# comment\n```\n## Limits\n### Limits");
  expect(sections.map(({ anchor }) => anchor)).toEqual(["", "pdfs-mail--xero", "limits", "limits-1"]);
});

test("a search reads a question, puts headings first, and quotes the sentence that matches", () => {
  const guide = [
    readPage("time.md", "# Time\nHours add up. A **voided** [invoice](invoices.md) frees its time."),
    readPage("invoices.md", "# Invoices\nBills.\n## Voiding\nIt keeps its number."),
  ];
  const found = (query) =>
    searchGuide(guide, query).map(({ page, section, excerpt }) => [helpPath(page.slug, section.anchor), excerpt]);
  expect(found("How do I void invoices?")).toEqual([
    ["/help/invoices#voiding", "It keeps its number."],
    ["/help/time", "A voided invoice frees its time."],
  ]);
  for (const query of ["", "(*", "void zebra"]) expect(found(query)).toEqual([]);
});
