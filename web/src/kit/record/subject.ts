import type { EntityName } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";

/** The record that comments, files and followers hang on. */
export interface Subject {
  entity: EntityName;
  record: BaseRecord;
}
