import type { EntityName } from "../../../db/model/entities";
import type { Fields, Form, Row } from "../../../db/model/import/fields";
import type { Permission } from "../../../db/model/permissions";
import type { Effects } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import type { Resource } from "../../lib/resource";
import type { Book, ImportSettings } from "./book";

/** What a file can be imported as. `Stored` is a row as it waits for its step, and must survive JSON. */
export interface Target<Of extends Fields = Fields, Stored extends Row<Of> = Row<Of>> {
  form: Form<Of>;
  /** Beside `import.run`. */
  needs: Permission;
  /** All that it writes, each after those that it links to. They are written in this order and undone against it. */
  resources: readonly Resource[];
  /** So many that a step writes about 500 records. */
  rowsPerStep: number;
  /** Reorders or joins the rows. Each call of `rows` reads the file again: keep an index, never the rows. */
  arrange?(rows: () => Iterable<Row<Of>>, settings: ImportSettings): Iterable<Stored>;
  /**
   * Reads what a step's rows refer to, and gives the function that enters one of them in the book.
   * If that throws a `Problem`, the row leaves no trace and is skipped with its message.
   */
  prepare(book: Book, rows: Stored[]): Promise<(row: Stored) => void>;
  /** Adds what follows for other records from a step of the import, or of its undoing. */
  follow?(ctx: Ctx, step: Effects): Promise<Effects>;
  /** Takes back records that an import made. Without it they go to the trash. */
  remove?: Partial<Record<EntityName, (ctx: Ctx, ids: string[]) => Promise<Effects>>>;
}

/** The engine hands a target only the rows that its own form has read, so it need not know their type. */
export function anyTarget<Of extends Fields, Stored extends Row<Of>>(target: Target<Of, Stored>): Target {
  return target as unknown as Target;
}
