import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const policy = /Content-Security-Policy: (.+)/.exec(readFileSync("web/public/_headers", "utf8"))[1];
const sources = Object.fromEntries(
  policy.split("; ").map((directive) => [directive.split(" ")[0], directive.split(" ").slice(1)]),
);

const sourceOf = (file) => readFileSync(`node_modules/${file}`, "utf8");
const ariaStyle = (file) =>
  /style\.textContent = `([^`]+)`/
    .exec(sourceOf(`react-aria/dist/private/${file}`))[1]
    .replace(/\$\{.+\}/, "data-react-aria-pressable")
    .trim();

test("pages run only their own scripts and Turnstile, and send nothing elsewhere", () => {
  expect(policy).not.toMatch(/unsafe|\*/);
  expect(sources).toMatchObject({
    "default-src": ["'none'"],
    "script-src": ["'self'", "https://challenges.cloudflare.com"],
    "connect-src": ["'self'"],
    "frame-ancestors": ["'none'"],
  });
});

// An upgrade of either library may change its text. Then put the new hashes into web/public/_headers.
test("the policy admits just the style elements that libraries add, also the one that only iOS gets", () => {
  const styles = [
    "",
    JSON.parse(/^__insertCSS\((".+")\)/m.exec(sourceOf("sonner/dist/index.mjs"))[1]),
    ariaStyle("interactions/usePress.mjs"),
    ariaStyle("overlays/usePreventScroll.mjs"),
  ];
  const hashes = styles.map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`);
  expect(sources["style-src"]).toEqual(["'self'", ...hashes]);
});
