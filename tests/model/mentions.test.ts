import fc from "fast-check";
import { expect, test } from "vitest";
import { findMentions, mentionOf, withPlainMentions } from "../../db/model/mentions";

const person = (number, name, handle) => ({
  id: `00000000-0000-7000-8000-00000000000${number}`,
  name,
  email: `${handle}@example.com`,
});
const people = [
  person(1, "Ann Lee", "lee"),
  person(2, "Bo", "bo.k"),
  person(3, "Éva Roth", "er"),
  person(4, "Sam One", "s1"),
  person(5, "Sam Two", "s2"),
];
const mentioned = (text) =>
  findMentions(text, people).map(({ user_id }) => people.find(({ id }) => id === user_id).name);

test.each([
  ["@Ann @Bo", ["Ann Lee", "Bo"]],
  ["(@ann lee), and @Ann's", ["Ann Lee"]],
  ["**@eva**, @bo.k.", ["Éva Roth", "Bo"]],
  ["@Sam", []],
  ["@Sam Two please", ["Sam Two"]],
  ["@Annabel @Bob @", []],
  ["write to x@bo.com or https://tiktok.com/@ann", []],
  ["`@Ann` and\n```\n@Bo\n```", []],
  ["@[Ann](00000000-0000-7000-8000-000000000009)", []],
])("%j mentions %j", (text, names) => {
  expect(mentioned(text)).toEqual(names);
});

test("a picked mention names its person whatever the name, and any mention stands in its text", () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1, unit: "grapheme" }), fc.string(), (name, rest) => {
      const twin = { ...people[0], name: `A${name.replaceAll("\n", "")}` };
      const text = `${mentionOf(twin)} ${rest}`;
      const mentions = findMentions(text, [twin, { ...people[1], name: twin.name }]);
      expect(mentions[0].user_id).toBe(twin.id);
      for (const mention of mentions) expect(text).toContain(mention.text);
      expect(withPlainMentions(text)).not.toContain(twin.id);
    }),
    { seed: 3 },
  );
});
