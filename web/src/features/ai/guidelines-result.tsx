import { Check } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { AiResults } from "../../../../db/model/ai-results";
import type { Brand } from "../../../../db/model/brand";
import type { Client } from "../../../../db/model/clients";
import { entities } from "../../../../db/model/entities";
import { useRecord } from "../../data/records";
import { ActionButton } from "../../kit/action";
import { changedValues, saveEdits } from "../../kit/editing/save";
import { Tag } from "../../ui/marks";
import { Swatches } from "../../ui/swatches";
import { numbered, Part, type ResultProps, UseBar } from "./result-parts";

export function hasGuidelines({ brand_voice, brand_audience, brand_colors, brand_avoided_words }: Brand): boolean {
  return [brand_voice, brand_audience, brand_colors, brand_avoided_words].some(({ length }) => length > 0);
}

function Saving({ client, draft }: { client: Client; draft: AiResults["brand_guidelines"] }): ReactElement {
  const values = changedValues(client, {
    brand_voice: draft.voice,
    brand_audience: draft.audience,
    brand_colors: draft.colors,
    brand_avoided_words: draft.avoided_words,
  });
  const page = entities.client.href(client.id);
  if (!Object.keys(values).length) {
    return (
      <p className="flex min-h-control flex-wrap items-center gap-1.5">
        <Check className="text-success" />
        Saved on {client.name}.
        <Link to={page} className="link">
          Edit them there
        </Link>
      </p>
    );
  }
  return (
    <UseBar>
      <ActionButton
        variant="primary"
        action={() => saveEdits({ entity: "client", fields: [] }, [{ record: client, values }])}
      >
        {hasGuidelines(client) ? "Replace the client's guidelines" : "Save on the client"}
      </ActionButton>
    </UseBar>
  );
}

export function GuidelinesResult({ request, shown, checked }: ResultProps<"brand_guidelines">): ReactElement {
  const client = useRecord("client", request.client_id).data;
  const { voice, audience, colors = [], avoided_words = [] } = shown;
  return (
    <>
      <Part title="Voice">{voice}</Part>
      <Part title="Audience">{audience}</Part>
      <Part title="Colours">{colors.length > 0 && <Swatches colors={colors} />}</Part>
      <Part title="Words to avoid">
        {avoided_words.length > 0 && (
          <span className="flex flex-wrap gap-1">
            {numbered(avoided_words).map(([place, word]) => (
              <Tag key={place}>{word}</Tag>
            ))}
          </span>
        )}
      </Part>
      {checked && client && <Saving client={client} draft={checked} />}
    </>
  );
}
