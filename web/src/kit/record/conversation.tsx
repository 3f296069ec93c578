import type { ReactElement } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import type { RecordKind } from "../fields/field";
import { History } from "./history";

/** What stands below every record's own fields. */
export function Conversation({ kind, record }: { kind: RecordKind; record: BaseRecord }): ReactElement {
  return <History kind={kind} record={record} />;
}
