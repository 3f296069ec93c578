import type { z } from "zod";
import { invalid, Problem } from "./problems";

const typeNames: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

/** Words for the checks that bring no message of their own. */
function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return issue.input == null ? "This is required." : `Give ${typeNames[issue.expected] ?? issue.expected}.`;
    case "invalid_value":
      return `Choose one of: ${issue.values.join(", ")}.`;
    case "too_big": {
      const maximum = issue.maximum.toLocaleString("en");
      if (issue.origin === "string") return `Use at most ${maximum} characters.`;
      return issue.origin === "array" ? `Give at most ${maximum} entries.` : `Give at most ${maximum}.`;
    }
    case "too_small":
      return issue.origin === "string" || issue.origin === "array"
        ? "This must not be empty."
        : `Give at least ${issue.minimum}.`;
    default:
      return undefined;
  }
}

const maxReported = 50;

export function validate<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input, { error: plainWords });
  if (result.success) return result.data;
  const messages = result.error.issues.flatMap((issue): [string, string][] =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => [[...issue.path, key.slice(0, 100)].join("."), "There is no such field here."])
      : [[issue.path.join(".") || "body", issue.message]],
  );
  // Reversed, so that a field's first message is the one kept.
  throw invalid(Object.fromEntries(messages.slice(0, maxReported).reverse()));
}

export function parseJson(body: string): unknown {
  try {
    return body.trim() ? JSON.parse(body) : {};
  } catch {
    throw new Problem(400, "malformed", "The request body is not valid JSON.");
  }
}
