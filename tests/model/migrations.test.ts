import { execSync } from "node:child_process";
import { cpSync, globSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";

const migrations = globSync("db/migrations/*.sql");

// D1 cannot switch foreign keys off, so rebuilding a table would lose or block its children.
test.each(migrations)("%s only adds", (file) => {
  expect(readFileSync(file, "utf8")).not.toMatch(
    /__new_|DROP TABLE|DROP COLUMN|RENAME|ON DELETE cascade|CHECK ?\(|VIRTUAL TABLE/i,
  );
});

test("the migrations are up to date with the schema", () => {
  const scratch = ".cache/migration-check";
  rmSync(scratch, { recursive: true, force: true });
  cpSync("db/migrations", scratch, { recursive: true });
  expect(String(execSync(`drizzle-kit generate --dialect sqlite --schema db/schema --out ${scratch}`))).toContain(
    "No schema changes",
  );
});
