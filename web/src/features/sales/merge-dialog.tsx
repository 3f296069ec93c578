import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { Party } from "../../../../db/model/parties";
import { can } from "../../../../db/model/permissions";
import { storeRecords } from "../../data/cache";
import { get, request } from "../../data/http";
import { useMe } from "../../data/me";
import { defineFields, relation } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { timeAgo } from "../../ui/format";
import { notify } from "../../ui/toast";
import { contextOf, type PartyEntity } from "./party-fields";

interface MergeProps {
  entity: PartyEntity;
  record: Party;
  /** Asked for, if it is not given. */
  other?: Party;
}

export default function MergeDialog({ entity, record, other: given }: MergeProps): ReactElement {
  const [me, navigate] = [useMe(), useNavigate()];
  const { plural, path, href } = entities[entity];
  const [fields] = useState(() =>
    defineFields({
      duplicate_id: relation("Duplicate", entity, { isRequired: true, noneLabel: `Choose a ${entity}` }),
    }),
  );
  // With the record's own id among the values, the picker leaves it out.
  const form = useFieldForm(fields, { id: record.id, duplicate_id: given?.id, duplicate_name: given?.name });
  const otherId = useWatch({ control: form.state.control, name: "duplicate_id" });
  const { data: other } = useQuery({
    queryKey: [entity, "to merge", otherId],
    queryFn: ({ signal }) => get<Party>(`${path}/${otherId}`, {}, signal),
    placeholderData: otherId === given?.id ? given : undefined,
    enabled: Boolean(otherId),
  });
  const mayGo = (party: Party): boolean => can(me, "delete", entity, party);
  const [wishesOther, setWishesOther] = useState<boolean>();
  const keepsOther = Boolean(other && (wishesOther ?? (!mayGo(other) && mayGo(record))));

  const merge = async (): Promise<void> => {
    const [keptId, duplicate_id] = keepsOther ? [otherId, record.id] : [record.id, otherId];
    const kept = await request<Party>("POST", `${path}/${keptId}/merge`, { duplicate_id });
    storeRecords(entity, [kept]);
    notify.success(`Merged into ${kept.name}`);
    if (keepsOther) void navigate(href(kept.id), { replace: true });
  };

  const option = (party: Party, rival: Party): ReactElement => (
    <label className="flex gap-2 rounded-md border p-2.5 has-checked:border-accent has-disabled:text-muted">
      <input
        type="radio"
        name="kept"
        className="mt-[3px] size-3.5 shrink-0"
        checked={keepsOther === (party !== record)}
        disabled={!mayGo(rival)}
        onChange={() => setWishesOther(party !== record)}
      />
      <span className="min-w-0 break-words">
        <span className="font-medium">{party.name}</span>
        <span className="block text-muted text-xs">
          {[contextOf(party), party.phone, `added ${timeAgo(party.created_at)}`].filter(Boolean).join(" · ")}
        </span>
      </span>
    </label>
  );

  return (
    <FormDialog title={`Merge ${plural}`} submitLabel={`Merge ${plural}`} form={form} onSubmit={merge}>
      {!given && <FormFields fields={fields} />}
      {other && (
        <fieldset className="flex min-w-0 flex-col gap-2">
          <legend className="mb-1 font-medium text-xs">Which one stays?</legend>
          {option(record, other)}
          {option(other, record)}
          {!(mayGo(record) && mayGo(other)) && (
            <p className="text-muted text-xs">Only a manager can merge away a {entity} that someone else has made.</p>
          )}
        </fieldset>
      )}
      <p className="text-muted">
        The one that stays gets the other's links, comments, files and followers, and the details that it lacks. Details
        that differ are kept too. This cannot be undone.
      </p>
    </FormDialog>
  );
}
