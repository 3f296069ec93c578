// Files at both limits of an import, each shaped to make another part of it hold the most.
import { strToU8, zipSync } from "fflate";
import { importLimits } from "../../db/model/import/vocabulary.ts";

export interface LargeFile {
  label: string;
  target: string;
  make: () => Uint8Array<ArrayBuffer>;
}

const numbers = Array.from({ length: importLimits.rows }, (_, index) => index + 1);

/** Unlike any other row's. One letter beyond Latin-1 makes V8 keep two bytes for each. */
function words(number: number, length: number): string {
  return `Ż${number} ${`plan ${number.toString(36)} `.repeat(length)}`.slice(0, length).trim();
}

/** Finds the length of padding at which the text just fits. */
function filling(write: (length: number) => string, share = 1): string {
  const size = (length: number): number => Buffer.byteLength(write(length));
  const [small, step] = [size(20), (size(40) - size(20)) / 20];
  return write(20 + Math.floor((importLimits.bytes * share - small) / step) - 1);
}

function csv(header: string, row: (number: number, length: number) => string): Uint8Array<ArrayBuffer> {
  return strToU8(filling((length) => [header, ...numbers.map((number) => row(number, length))].join("\n")));
}

function trello(length: number, withChecklists: boolean): string {
  const id = (kind: string, number: number): string => kind + String(number).padStart(23, "0");
  return JSON.stringify({
    name: "Board",
    lists: [{ id: id("a", 1), name: "To do" }],
    cards: numbers.map((n) => ({ id: id("c", n), name: words(n, 30), desc: words(n, length), idList: id("a", 1) })),
    checklists: (withChecklists ? numbers : []).map((n) => ({
      idCard: id("c", n),
      checkItems: [{ name: `A${n}` }, { name: `B${n}` }],
    })),
  });
}

function workbook(): Uint8Array<ArrayBuffer> {
  const rowOf = (row: number): string =>
    `<row r="${row + 1}">${[0, 1, 2].map((at) => `<c t="s"><v>${row * 3 + at}</v></c>`).join("")}</row>`;
  const sheet = `<worksheet><sheetData>${[0, ...numbers].map(rowOf).join("")}</sheetData></worksheet>`;
  const strings = (length: number): string =>
    ["Name", "Email", "Notes", ...numbers.flatMap((n) => [words(n, 30), `p${n}@example.com`, words(n, length)])]
      .map((text) => `<si><t>${text}</t></si>`)
      .join("");
  const files = {
    "xl/worksheets/sheet1.xml": sheet,
    "xl/sharedStrings.xml": `<sst>${filling(strings, 1 - sheet.length / importLimits.bytes)}</sst>`,
    "xl/workbook.xml": `<workbook><sheets><sheet name="People" r:id="r1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="r1" Target="worksheets/sheet1.xml"/></Relationships>`,
  };
  // Not packed, so that the file is as large as it can be.
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])), { level: 0 });
}

export const largeFiles: Record<string, LargeFile> = {
  deals: {
    label: "Deals, each with a contact and a company, as CSV",
    target: "deals",
    make: () =>
      csv(
        "Deal name,Company,Contact,Email,Amount,Notes",
        (n, length) =>
          `${words(n, 30)},Firm ${words(n, 25)},Pat ${words(n, 15)},p${n}@example.com,${n},${words(n, length)}`,
      ),
  },
  tasks: {
    label: "Tasks with the longest names, subtasks and blockers, as CSV",
    target: "tasks",
    make: () =>
      csv("Task ID,Name,Parent ID,Blocked By,Project,Description", (n, length) =>
        [n, words(n, 195), n % 4 ? "" : n - 1, n % 4 === 2 ? n - 1 : "", `Job ${n >> 7}`, words(n, length)].join(),
      ),
  },
  checklists: {
    label: "Cards with checklists, as Trello's JSON",
    target: "tasks",
    make: () => strToU8(filling((length) => trello(length, true))),
  },
  cards: {
    label: "Cards with long texts, as Trello's JSON",
    target: "tasks",
    make: () => strToU8(filling((length) => trello(length, false))),
  },
  workbook: { label: "Contacts, as XLSX that is not packed", target: "contacts", make: workbook },
};
