// Most toasts are put together from an entity's name, so only a screen can show that one is in use.
// This keeps the catalogue, and fails if no browser test waits for one of its messages any more.
import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const each = (words, phrase) => words.split(" ").map(phrase);

const catalogue = [
  "Failed to fetch notifications",
  "Failed to mark notification as read",
  "Failed to mark all notifications as read",
  "Failed to delete notification",
  "Failed to create notification",
  "ErrorFailed to load projects",
  ...each("create update delete", (verb) => `ErrorFailed to ${verb} project`),
  ...each("load create update delete", (verb) => `Failed to ${verb} service packages`),
  "No session defined in URL",
  "Check your email for the confirmation link!",
  "Successfully signed in!",
  "Signed out",
  "Check your email for the reset link!",
  "All notifications marked as read",
  "Notification deleted",
  ...each("created updated deleted", (done) => `Project ${done} successfully`),
  ...each("created updated deleted", (done) => `Service package ${done} successfully`),
  ...each("Created Updated Deleted", (done) => `Content Plan ${done}`),
  /New \w+ "[^"]+" was created by another user/,
  /" was moved to [\w ]+ by another user/,
  /" was updated by another user/,
  /" was deleted by another user/,
];

/** The sign-in library words these itself, and the app shows its errors as they come. */
const ofTheLibrary = [
  "Invalid JWT signature",
  "No code detected.",
  "No browser detected.",
  "An error occurred on token verification.",
];

const textOf = (pattern) =>
  globSync(pattern)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");

test("a browser test waits for each toast of the catalogue", () => {
  const specs = textOf("tests/browser/**/*.spec.ts");
  const isAwaited = (message) => (typeof message === "string" ? specs.includes(`"${message}"`) : message.test(specs));
  expect(catalogue.filter((message) => !isAwaited(message))).toEqual([]);
});

test("the sign-in library still has its own messages of the catalogue", () => {
  const library = textOf("node_modules/@supabase/auth-js/dist/module/GoTrueClient.js");
  expect(ofTheLibrary.filter((message) => !library.includes(message))).toEqual([]);
});
