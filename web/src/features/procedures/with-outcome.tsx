import type { ReactNode } from "react";
import { type EntityName, entities } from "../../../../db/model/entities";
import { outcomeIdOf, type StepAction } from "../../../../db/model/procedure-kinds";
import type { Records } from "../../../../db/model/records";
import { ApiError } from "../../data/http";
import { useRecord } from "../../data/records";
import { RecordPlaceholder } from "../../kit/record/record-menu";
import { StepForm, type StepProps } from "./step-form";

interface WithOutcomeProps<Entity extends EntityName> {
  of: StepProps;
  action: StepAction;
  entity: Entity;
  children: (record: Records[Entity]) => ReactNode;
}

/** Shows the record that an earlier step of the run made or chose. */
export function WithOutcome<Entity extends EntityName>({
  of,
  action,
  entity,
  children,
}: WithOutcomeProps<Entity>): ReactNode {
  const loaded = useRecord(entity, outcomeIdOf(of.steps, action) ?? "");
  if (loaded.data) return children(loaded.data);
  if (!(loaded.error instanceof ApiError && loaded.error.status === 404))
    return <RecordPlaceholder entity={entity} loaded={loaded} />;
  return (
    <StepForm of={of}>
      <p className="text-warning">
        This run's {entities[entity].label} is gone. Restore it from the trash, or start a new run.
      </p>
    </StepForm>
  );
}
