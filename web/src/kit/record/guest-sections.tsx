// Features import no other, so the app says which of them adds a section to another's records.
import { type ComponentType, createContext, type ReactNode, Suspense, use } from "react";
import type { EntityName } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import type { Records } from "../../../../db/model/records";
import { Boundary, isMissingCode } from "../../ui/boundary";

/** Each may be a lazy component. */
export type GuestSections = { [Entity in EntityName]?: ComponentType<{ record: Records[Entity] }>[] };

export const GuestSectionsContext = createContext<GuestSections>({});

export function GuestSection({ entity, record }: { entity: EntityName; record: BaseRecord }): ReactNode {
  const guests = (use(GuestSectionsContext)[entity] ?? []) as ComponentType<{ record: BaseRecord }>[];
  return guests.map((Guest, place) => (
    <Boundary key={place} catches={isMissingCode} fallback={null}>
      <Suspense>
        <Guest record={record} />
      </Suspense>
    </Boundary>
  ));
}
