import { Link2 } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import type { LeadMatches } from "../../../../db/model/deal-actions";
import type { Deal } from "../../../../db/model/deals";
import { entities } from "../../../../db/model/entities";
import { type DealPhase, dealPhases } from "../../../../db/model/vocabulary";
import { refresh } from "../../data/cache";
import { type Params, request } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { newId } from "../../data/writes";
import { defineFields, fieldsOf, money, text } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { useDebounced } from "../../ui/hooks";
import { notify } from "../../ui/toast";
import { dealKind } from "./deal-fields";
import { useAnswer } from "./sales-api";

const partyFields = defineFields({
  contact_name: text("Contact"),
  email: text("Email", { inputMode: "email" }),
  phone: text("Phone", { inputMode: "tel" }),
  company_name: text("Company"),
  website: text("Website", { inputMode: "url" }),
});
const nameField = defineFields({ name: text("Name of the deal", { placeholder: "The company's, if left empty" }) });
const valueField = defineFields({ value: money("Value", { placeholder: "The packages' price" }) });

const forShow = ["owner_name", "client_name", "package_names"];

/** What was filled in. A company or contact that the form began with stays chosen until its name is changed. */
function leadOf(values: Values, inherited: Values): Values {
  const dropped = ["company", "contact"]
    .filter((party) => values[`${party}_name`] !== inherited[`${party}_name`])
    .map((party) => `${party}_id`);
  return Object.fromEntries(
    Object.entries(values).filter(
      ([field, value]) => (value ?? "") !== "" && ![...forShow, ...dropped].includes(field),
    ),
  );
}

// Half an address would be refused.
const whole: Record<string, RegExp> = {
  contact_name: /\S/,
  company_name: /\S/,
  company_id: /./,
  contact_id: /./,
  email: /^\S+@\S+\.\w{2,}$/,
  website: /^\S+\.\w{2,}\S*$/,
};

function Matches({ lead }: { lead: Values }): ReactNode {
  const known = Object.entries(whole).filter(([field, pattern]) => pattern.test(String(lead[field] ?? "").trim()));
  const asked = useDebounced(JSON.stringify(Object.fromEntries(known.map(([field]) => [field, lead[field]]))), 250);
  const { data } = useAnswer<LeadMatches>(["contact"], "/leads/matches", JSON.parse(asked) as Params, asked !== "{}");
  const found = [
    data?.contact && `the contact ${data.contact.name}`,
    data?.company && `the company ${data.company.name}`,
  ].filter(Boolean);
  return (
    <p role="status" className="flex items-center gap-1.5 border-b pb-3 text-muted text-xs">
      {found.length > 0 && <Link2 className="text-accent" />}
      {found.length
        ? `Uses ${found.join(" and ")}, which you have already.`
        : "The contact and the company are found, or made for you."}
    </p>
  );
}

export default function LeadDialog({ inherited }: { inherited: Values }): ReactElement {
  const [me, navigate] = [useMe(), useNavigate()];
  const [id] = useState(newId);
  const named = (...names: string[]): ReturnType<typeof fieldsOf> => fieldsOf(dealKind, me, names);
  const dealFields = [
    ...named("package_ids"),
    ...valueField,
    ...named("currency"),
    ...nameField,
    ...named("owner_id", "source", "expected_close_date", "next_step", "next_step_date"),
  ];
  const initial = { owner_id: me.id, owner_name: me.name, currency: me.workspace.currency, ...inherited };
  const form = useFieldForm([...partyFields, ...dealFields], initial);
  const typed = useWatch({ control: form.state.control });
  const phase = dealPhases[(inherited.phase as DealPhase | undefined) ?? "lead"];

  const create = async (values: Values): Promise<void> => {
    await request<Deal>("POST", "/leads", { ...leadOf(values, inherited), id });
    refresh("deal", "company", "contact");
    notify.success(`${phase} created successfully`, {
      action: { label: "Open", onClick: () => navigate(entities.deal.href(id)) },
    });
  };

  return (
    <FormDialog
      title={`New ${phase.toLowerCase()}`}
      submitLabel={`Create ${phase.toLowerCase()}`}
      form={form}
      onSubmit={create}
    >
      <FormFields fields={partyFields} />
      <Matches lead={leadOf(typed, inherited)} />
      <FormFields fields={dealFields} focusesFirst={false} />
    </FormDialog>
  );
}
