import { expect, test } from "vitest";
import { unwrapped } from "../../web/unwrap-selectors";

test.each([
  [":is(.a > *):first-child", ".a > *:first-child"],
  [":is(:is(.a > *) > *):hover", ".a > * > *:hover"],
  [":is(.a:not(.b, .c) > *)", ".a:not(.b, .c) > *"],
  [String.raw`:is(.w-\(--x\,1\) > *)`, String.raw`.w-\(--x\,1\) > *`],
  [':is([title="a,)"] > *)', '[title="a,)"] > *'],
])("a leading :is() of one selector is unwrapped: %s", (selector, plain) => {
  expect(unwrapped(selector)).toBe(plain);
});

test.each([":is(.a, .b):hover", ".a:is(.b > *)", ".a > :is(.b .c)", ":is(.a"])(
  "a selector that would then match other elements stays: %s",
  (selector) => {
    expect(unwrapped(selector)).toBe(selector);
  },
);
