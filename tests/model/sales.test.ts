import fc from "fast-check";
import { expect, test } from "vitest";
import { companyNameKey, contactNameKey, domainOf } from "../../db/model/duplicate-keys";
import { mergedValues } from "../../db/model/merging";
import { probabilityOf } from "../../db/model/pipeline";

test.each([
  ["The Harrow & Finch Co., Ltd.", "harrow and finch"],
  ["Müller GmbH & Co. KG", "Muller"],
  ["Łódź Print Sp. z o.o.", "LODZ PRINT"],
  ["Cœur de Lin S.A.R.L.", "Coeur de Lin"],
  ["North Light", "Northlight"],
  ["株式会社さくら", "さくら"],
])("%s and %s are one company", (one, other) => expect(companyNameKey(one)).toBe(companyNameKey(other)));

test("names that are only a legal form or signs keep keys of their own", () => {
  const keys = ["AG", "Inc", "The", "!!!", "???", "Acme", "Acme Foods"].map(companyNameKey);
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys).not.toContain("");
});

test("a person's name is the same in either order", () => {
  expect(contactNameKey("Peñaranda, José")).toBe(contactNameKey("jose penaranda"));
  expect(contactNameKey("O’Neil")).toBe(contactNameKey("O'Neil"));
});

test.each([
  ["https://WWW.Example.com/about?x=1", "example.com"],
  ["shop.example.com:8443", "shop.example.com"],
  ["instagram.com/cafe", null],
  ["notinstagram.com", "notinstagram.com"],
  ["half an addr", null],
  [null, null],
])("the domain of %s is %s", (website, domain) => expect(domainOf(website)).toBe(domain));

test("the probability follows the phase until someone sets their own", () => {
  const open = (phase, probability?) => ({ phase, status: "open", probability });
  expect(probabilityOf(open("lead", 10), open("deal"))).toBe(75);
  expect(probabilityOf(open("lead", 40), open("deal"))).toBe(40);
  expect(probabilityOf(open("lead", 40), open("deal"), 0)).toBe(0);
  expect(probabilityOf({ ...open("deal", 100), status: "won" }, open("deal"))).toBe(75);
});

test("a merge loses no value of either contact, and changes none that the kept one has", () => {
  const plain = ["email", "phone", "website", "job_title", "street", "postcode", "city", "country"];
  const sampleOf = (field) => fc.constantFrom("a", "b", "c").map((word) => `<${field} ${word}>`);
  const contact = fc.record({
    name: fc.constant("Jo"),
    notes: fc.oneof(fc.constant(""), sampleOf("notes")),
    tags: fc.uniqueArray(sampleOf("tag")),
    other_emails: fc.uniqueArray(sampleOf("email")),
    other_phones: fc.uniqueArray(sampleOf("phone")),
    ...Object.fromEntries(plain.map((field) => [field, fc.option(sampleOf(field), { freq: 2 })])),
  });
  fc.assert(
    fc.property(contact, contact, (kept, duplicate) => {
      const merged = { ...kept, ...mergedValues(kept, duplicate) };
      for (const value of JSON.stringify([kept, duplicate]).match(/<.*?>/g) ?? [])
        expect(JSON.stringify(merged)).toContain(value);
      for (const field of plain) if (kept[field]) expect(merged[field]).toBe(kept[field]);
      expect(merged.other_emails).not.toContain(merged.email);
    }),
    { seed: 5, numRuns: 300 },
  );
});
