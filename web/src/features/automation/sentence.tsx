import type { ReactElement, ReactNode } from "react";
import { entities } from "../../../../db/model/entities";
import { RecordNames } from "../../kit/fields/relation";
import { useWebhooks } from "./automation-api";
import type { Piece } from "./rule-words";

function WebhookName({ id }: { id: string | undefined }): string {
  const { data } = useWebhooks();
  return data ? (data.find((webhook) => webhook.id === id)?.name ?? "a deleted webhook") : "…";
}

export function Names({ entity, ids }: Extract<Piece, { ids: unknown }>): ReactElement {
  if (entity === "webhook") return <WebhookName id={ids[0]} />;
  return <RecordNames entity={entity} ids={ids} missingLabel={`a deleted ${entities[entity].label}`} />;
}

/** Words in the colour of their place, with the chosen values standing out. */
export function Sentence({ pieces }: { pieces: readonly Piece[] }): ReactNode {
  return pieces.map((piece, index) =>
    typeof piece === "string" ? (
      piece
    ) : (
      <span key={index} className="text-ink">
        {"value" in piece ? piece.value : <Names {...piece} />}
      </span>
    ),
  );
}
