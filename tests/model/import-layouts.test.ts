import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readCsv } from "../../db/model/import/read-csv";
import { encoded, read, workbook } from "./support/import-files";

const table = [
  ["Deal", "Company", "Postcode", "Amount", "Close date", "Notes"],
  ["Menu", "Cœur, Süß & Co", "01067", "1250.50", "2027-01-31", 'A “small” €5 job;\nsay "yes"'],
  ["Signs", "O’Hara", "20095", "12000", "2027-02-03", ""],
];
const clean = Papa.unparse(table, { newline: "\n" });
const german = Papa.unparse(table, { delimiter: ";" })
  .replace("1250.50;2027-01-31", "1.250,50;31.01.2027")
  .replace("12000;2027-02-03", "12.000;03.02.2027");
const utf16 = Buffer.from(`\ufeff${Papa.unparse(table, { delimiter: "\t" })}`, "utf16le");

test.each(
  Object.entries({
    "as German Excel saves it": `\ufeff${german}`,
    "in Windows-1252": encoded(german, "windows-1252"),
    "in Mac Roman with carriage returns": encoded(clean.replaceAll("\n", "\r"), "macintosh"),
    "in UTF-16 with tabs": utf16,
    "in big-endian UTF-16": Buffer.from(utf16).swap16(),
    "with a line that names the separator": `sep=|\n${Papa.unparse(table, { delimiter: "|" })}`,
    "with spaces after some separators": clean.replace('"Cœur', ' "Cœur').replace(/,(?=\w)/g, ", "),
    "with accents apart": clean.normalize("NFD"),
    "with headers in capitals": clean.replace(/.*/, (header) => header.toUpperCase()),
    "with its columns reversed": Papa.unparse(table.map((row) => row.toReversed())),
    "with a title and empty rows": `Spring deals,,,,,\nExported: 2027-01-15\n\n${clean.replace("\nSigns", "\n,,,,,\nSigns")}`,
    "with a total": `${clean}\nTotal,,,13250.50,,`,
    "with a footer": `${clean}\n\nOpen deals\nCopyright 2027 Some CRM\nOur agency`,
    "in titled groups": clean.replace("\nSigns", `\n\nNext month\n${table[0]}\nSigns`),
    "as a workbook": workbook({
      "Read me": [["Our pipeline"]],
      Deals: [
        ["Spring deals"],
        table[0],
        ["Menu", table[1][1], [1067, "00000"], [1250.5, "#,##0.00"], [46418.9, "dd/mm/yyyy"], table[1][5]],
        ["Signs", "O’Hara", 20095, 12000, [46421, "d-mmm-yy"], null],
      ],
    }),
  }),
)("a file %s gives the same records", (_, file) => {
  const { values, problems } = read("deals", file);
  expect(values).toEqual(read("deals", clean).values);
  expect(values[0]).toMatchObject({ postcode: "01067", value: 125_050, notes: table[1][5] });
  expect(problems).toEqual([]);
});

test.each([
  ["windows-1250", "Małgorzata Dąbrowska"],
  ...["Jiří Dvořák", "Eva Němcová", "Jan Černý", "Győző Szabó"].map((name) => ["windows-1250", name]),
  ...["Niccolò Forlì", "Hélène Lefèvre", "João Simões", "Tõnu Mägi", "Àlex Dùn Solà"].map((name) => [
    "windows-1252",
    name,
  ]),
  ["windows-1251", "Мария Петрова"],
  ["windows-1252", "Søren Æbelø"],
  ["macintosh", "José Muñoz"],
])("%s is told from its text", (encoding, name) => {
  expect(read("contacts", encoded(`Name\n${name}`, encoding)).values).toEqual([{ name }]);
});

test("one bad byte does not spoil a UTF-8 file, and is reported", () => {
  const { values, problems } = read(
    "contacts",
    Buffer.concat([strToU8("Name\nJosé\nZoë\nRené\nAndr"), Buffer.of(0xe9)]),
  );
  expect([values[0].name, problems]).toEqual(["José", [expect.stringMatching(/^5: .*broken character/)]]);
});

// Each column is written as header=value>field.
test.each([
  ["deals", "Deal - Title=A>name|Deal - Value=5>value|Deal - Currency of Value=EUR>currency"],
  ["deals", "Deal - Title=A>name|Deal - Deal created=2027-01-05>opened_date|Person - Email - Work=a@b.cc>email"],
  ["deals", "Nombre del negocio=A>name|Nombre de la empresa=B>company_name|Importe total=5 €>value"],
  ["deals", "Oportunidade=A>name|Valor da proposta=5>value|Previsão de fechamento=31/01/2027>expected_close_date"],
  ["deals", "Deal=A>name|Weighted value=5>keep|Annual revenue=9>keep|Company size=12>keep|Cur.=CHF>currency"],
  ["leads", "Nom=A>contact_name|Prénom=B>first_name|N° de téléphone=06 12 34 56 78>phone|Montant estimé (€)=5>value"],
  ["leads", "Your name=A>contact_name|Company / Account=B>company_name|Title=CEO>job_title"],
  ["contacts", "Title=Dr.>keep|Last Name=A>last_name|Business Fax=555 0100>keep|Business Phone=555 0101>phone"],
  ["contacts", "Given Name=A>first_name|E-mail 1 - Label=Work>ignore|E mail 1 Value=a@b.cc>email"],
  ["contacts", "Jméno=A>name|Příjmení=B>last_name|Elektronická pošta=a@b.cc>email|Společnost=C>company_name"],
  ["contacts", "Imię=A>first_name|Nazwisko=B>last_name|Nazwa firmy=C>company_name|Kod pocztowy=90-001>postcode"],
  ["companies", "Företagsnamn=A>name|Org.nr=556000-0001>keep|Telefon växel=08-000 00 01>phone"],
  ["clients", "Ragione sociale=A>name|P. IVA=0123>tax_id|Referente=B>contact_name|Stato=Attivo>status"],
  ["tasks", "Intitulé de la tâche=A>name|Temps estimé (h)=1>estimate_minutes"],
  ["tasks", "Card Name=A>name|List Name=Doing>section|Board Name=B>project_name"],
  ["tasks", "Taaknaam=A>name|Geschatte uren=2,5>estimate_minutes|Toegewezen aan=B>owner_name"],
  ["tasks", "Issue key=W-1>keep|Issue id=1>id|Summary=A>name|Created date=2027-01-05>keep"],
])("%s: %s", (target, columns) => {
  const [headers, values, fields] = [0, 1, 2].map((part) => columns.split("|").map((it) => it.split(/[=>]/)[part]));
  expect(read(target, Papa.unparse([headers, values])).mapped).toBe(fields.join(" "));
});

test("a list without a header is read by its values, and one with unknown headers asks for a mapping", () => {
  expect(read("contacts", "Ada Quill,a@example.com,+1 555 0100").values).toEqual([
    { name: "Ada Quill", email: "a@example.com", phone: "+1 555 0100" },
  ]);
  const unknown = "Kim;Posta\nAda;a@example.com";
  expect(read("contacts", unknown).code).toBe("column_missing");
  expect(read("contacts", unknown, { mapping: { kim: "name" } }).values).toEqual([
    { name: "Ada", email: "a@example.com" },
  ]);
  expect(() => read("contacts", unknown, { mapping: { Who: "name" } })).toThrow('no column "Who"');
});

test("rows that only look like a footer are data", () => {
  const names = (file) => read("companies", file).values.map(({ name }) => name);
  expect(names("Company\nQuill, Inc.\nTotal\nFern")).toEqual(["Quill, Inc.", "Total", "Fern"]);
  expect(names("Company,City,Phone\nQuill,Leeds,1\n\nFern Ltd\nAsh")).toEqual(["Quill", "Fern Ltd", "Ash"]);
});

test("ids that a spreadsheet has rounded tell no rows apart, and so merge none", () => {
  expect(read("tasks", "ID,Name\n1.209E+15,A\n1.209E+15,B\n7.0,C").values).toMatchObject([{}, {}, { id: "7" }]);
});

test("a workbook's own calendar counts, and its further sheets are named", () => {
  const sheet = [
    ["Task", "Due"],
    ["A", [44956, "yyyy-mm-dd"]],
  ];
  expect(read("tasks", workbook({ Now: sheet, Later: sheet }, 'date1904="1"'))).toMatchObject({
    values: [{ due_date: "2027-01-31" }],
    problems: [expect.stringMatching(/Only the sheet "Now" is read. To import "Later"/)],
  });
});

test("any table reads back, however it is quoted and padded, and wherever the file is cut into pieces", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a ,"\n'), maxLength: 6 });
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 4 });
  const property = fc.property(
    rows,
    fc.constantFrom(",", ",  "),
    fc.integer({ min: 1, max: 9 }),
    (table, gap, size) => {
      const quoted = (text) => (/^a[a "]*a$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`);
      const text = table.map((row) => row.map(quoted).join(gap)).join("\r\n");
      const sheet = readCsv(() => text.match(new RegExp(`[^]{1,${size}}`, "g")), ",").sheets.at(-1);
      const trimmed = (cells) => cells.map((it) => it.trim());
      expect([...sheet.rows()].map(({ cells }) => trimmed(cells))).toEqual(table.map(trimmed));
    },
  );
  fc.assert(property, { seed: 2027, numRuns: 500 });
});

test("a row that has slipped is skipped, not read into the wrong fields", () => {
  expect(read("deals", "Deal,Amount\nA,1,250.50\nB,3")).toMatchObject({
    values: [{ name: "B" }],
    problems: [expect.stringMatching(/^2: .*more cells than the header/)],
  });
});

test.each(
  Object.entries({
    "is empty": "",
    "no rows below": "Name,Email",
    "quote in row 3": 'Name,Notes\nA,x\nB,"open\nC,y',
    "old .xls": Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0),
    "Use CSV, TSV": "%PDF-1.7",
    "broken or cut off": '{"cards": [{"name": "A"',
    "no whole Excel workbook": workbook({ A: table }).slice(0, 300),
    "50,000 rows": `Name\n${"A\n".repeat(50_001)}`,
    "500 columns": `Name${",x".repeat(500)}\nA`,
    "20 MB once it is unpacked": zipSync({ "xl/sharedStrings.xml": new Uint8Array(21 * 1024 ** 2) }, { level: 1 }),
  }),
)("a refusal says: %s", (message, file) => {
  expect(() => read("contacts", file)).toThrow(message);
});

test("long names make short keys, which still tell their rows apart", () => {
  const name = "Ż".repeat(190);
  const { rows } = read("tasks", `Task ID,Name\n1,${name}a\n,${name}a\n,${name}b`);
  const keys = rows.map(({ keys }) => keys[0]);
  expect(new Set(keys).size).toBe(3);
  for (const key of keys) expect(key.length).toBeLessThan(50);
});
