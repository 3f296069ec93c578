import { lazy, type ReactElement, Suspense } from "react";
import { entities } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import { Boundary, isMissingCode } from "../../ui/boundary";
import { Button } from "../../ui/button";
import { Spinner } from "../../ui/states";
import type { RecordKind } from "../fields/field";
import { GuestSection } from "./guest-sections";
import { History } from "./history";
import { Section } from "./section";

const FilesAndComments = lazy(() => import("./files-and-comments"));

const unreachable = (
  <Section title="Comments" action={<Button onPress={() => location.reload()}>Reload page</Button>}>
    <p className="px-2 text-muted">Comments and files could not be loaded. Check your connection.</p>
  </Section>
);

/** What stands below every record's own fields. */
export function Conversation({ kind, record }: { kind: RecordKind; record: BaseRecord }): ReactElement {
  return (
    <>
      <GuestSection entity={kind.entity} record={record} />
      {entities[kind.entity].hasPage && (
        <Boundary key={record.id} catches={isMissingCode} fallback={unreachable}>
          <Suspense fallback={<Spinner />}>
            <FilesAndComments entity={kind.entity} record={record} takeDropped={kind.takeDropped} />
          </Suspense>
        </Boundary>
      )}
      <History kind={kind} record={record} />
    </>
  );
}
