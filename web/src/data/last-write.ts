import type { EntityName } from "../../../db/model/entities";
import type { BaseRecord } from "../../../db/model/fields";
import { createStore } from "../ui/store";
import type { Values } from "./pending";

export interface Write {
  entity: EntityName;
  /** Absent for a change to all that match a filter. */
  records?: readonly BaseRecord[];
  values: Values;
}

/** The person's own latest edit or deletion, for one area to offer what follows from a change in another. */
export const lastWrite = createStore<Write | undefined>(undefined);
