import { strToU8, zipSync } from "fflate";
import { readFile } from "../../../db/model/import/read-file";
import { dealForm, leadForm } from "../../../db/model/import/targets/deals";
import { clientForm, companyForm, contactForm } from "../../../db/model/import/targets/parties";
import { taskForm } from "../../../db/model/import/targets/tasks";

const forms = {
  leads: leadForm,
  deals: dealForm,
  contacts: contactForm,
  companies: companyForm,
  clients: clientForm,
  tasks: taskForm,
};

/** The file's rows and layout, or the question that it leaves open. */
export function read(target, file, options = {}) {
  const bytes = typeof file === "string" ? strToU8(file) : file;
  const found = readFile(forms[target], bytes, { timeZone: "UTC", thisYear: 2027, currency: "USD", ...options });
  const rows = [...(found.rows?.() ?? [])];
  return {
    ...found,
    rows,
    values: rows.filter(({ isRefused }) => !isRefused).map(({ values }) => values),
    problems: rows.flatMap(({ row, problems }) => problems.map((message) => `${row}: ${message}`)),
    mapped: found.layout.columns.map(({ field }) => field).join(" "),
  };
}

/** In an encoding of one byte a character. */
export function encoded(text, encoding) {
  const table = [...new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))];
  return Uint8Array.from(text, (character) => table.indexOf(character));
}

/** A cell is a text, a number, or a number with its format. */
export function workbook(sheets, properties = "") {
  const [strings, formats] = [[], ["General"]];
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
  const cellOf = (cell, reference) => {
    if (typeof cell === "string") return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    const [value, format] = [cell].flat();
    return cell === null ? "" : `<c r="${reference}" s="${format ? formats.push(format) - 1 : 0}"><v>${value}</v></c>`;
  };
  const rowOf = (cells, index) =>
    `<row r="${index + 1}">${cells.map((cell, at) => cellOf(cell, String.fromCharCode(65 + at) + (index + 1))).join("")}</row>`;
  const each = (items, write) => items.map(write).join("");
  const names = Object.keys(sheets);
  const files = {
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${each(sheets[name], rowOf)}</sheetData></worksheet>`,
      ]),
    ),
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/><sheets>${each(names, (name, at) => `<sheet name="${name}" r:id="r${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(names, (_, at) => `<Relationship Id="r${at}" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${each(strings, (text) => `<si><t>${escaped(text)}</t></si>`)}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts>${each(formats, (format, at) => `<numFmt numFmtId="${164 + at}" formatCode="${escaped(format)}"/>`)}</numFmts><cellXfs>${each(formats, (_, at) => `<xf numFmtId="${164 + at}"/>`)}</cellXfs></styleSheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}
