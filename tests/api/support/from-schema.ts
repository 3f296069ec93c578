// Seeded input for a route, made from its own schema and then spoiled.
import fc from "fast-check";
import { z } from "zod";

const texts = [
  "Plain",
  "1",
  "-0.5",
  "12.345",
  "USD",
  "2027-01",
  "09:30",
  "Europe/Berlin",
  "a@example.com",
  "%_'\"\\",
  "😀\u202e",
  "/",
];
const formats = {
  date: ["2027-01-31", "2028-02-29", "2000-01-01", "2099-12-31"],
  "date-time": ["2027-03-28T01:30:00Z", "2099-12-31T23:59:59+14:00"],
  email: ["a@example.com"],
};
const wrongTypes = [null, true, 1e308, -1, 0.1, "", "\0", "text", [], [[]], {}, { __proto__: null, constructor: 1 }];
const oversized = ["x".repeat(80_000), Array(6000).fill(1), JSON.parse(`${"[".repeat(2000)}${"]".repeat(2000)}`)];

function valuesOf(node, name, known, definitions, depth = 0) {
  const inner = (child, childName = name) => valuesOf(child, childName, known, definitions, depth + 1);
  if (!node || depth > 9) return fc.constant(null);
  if (node.$ref) return inner(definitions[node.$ref.split("/").at(-1)]);
  if (node.anyOf ?? node.oneOf) return fc.oneof(...(node.anyOf ?? node.oneOf).map((option) => inner(option)));
  if (node.enum?.length || "const" in node) return fc.constantFrom(...(node.enum ?? [node.const]));
  if (node.type === "array")
    return fc.array(inner(node.items), { minLength: node.minItems, maxLength: (node.minItems ?? 0) + 2 });
  if (node.type === "object") {
    const fields = Object.entries(node.properties ?? {}).map(([field, child]) => {
      // Most fields are left out, or hardly a request would get past its schema.
      const left = node.required?.includes(field) ? 0 : Object.keys(node.properties).length >> 1 || 1;
      return [field, fc.oneof(inner(child, field), { weight: left, arbitrary: fc.constant(undefined) })];
    });
    return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
  }
  if (node.type === "boolean") return fc.boolean();
  if (node.type === "null") return fc.constant(null);
  if (["integer", "number"].includes(node.type)) return fc.constantFrom(node.minimum ?? 0, node.maximum ?? 1, 1, 7);
  const right = known(name);
  return right === undefined ? fc.constantFrom(...(formats[node.format] ?? texts)) : fc.constant(right);
}

function pathsIn(value, path = []) {
  const parts = value && typeof value === "object" ? Object.keys(value) : [];
  return [path, ...parts.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

function withValueAt(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  return Object.assign(structuredClone(value), { [key]: withValueAt(value[key], rest, replacement) });
}

/** One input that follows the schema, and the same with a wrong type and with too much in some place, however deep. */
export function inputsFrom(schema, known, seed) {
  const root = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  const inputs = valuesOf(root, "", known, root.$defs).chain((input) => {
    const spoiled = (values) =>
      fc
        .tuple(fc.constantFrom(...pathsIn(input)), fc.constantFrom(...values))
        .map((change) => withValueAt(input, ...change));
    return fc.tuple(fc.constant(input), spoiled(wrongTypes), spoiled(oversized));
  });
  return fc.sample(inputs, { seed, numRuns: 1, unbiased: true })[0];
}

/** A body that is no JSON, or larger than any route takes. */
export function malformed(input, seed) {
  const json = JSON.stringify(input) ?? "";
  const bodies = [
    json.slice(0, -1),
    `${json}}`,
    "",
    "[".repeat(100_000),
    new Uint8Array([0x7b, 0xff, 0xfe]),
    " ".repeat(1_000_001),
  ];
  return bodies[seed % bodies.length];
}
