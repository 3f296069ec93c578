import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router-dom";
import type { ContentPlan } from "../../../../db/model/content-plans";
import { addMonths, type Day } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import type { FilledPlan, Filling, PlanTemplate } from "../../../../db/model/plan-templates";
import type { Vocabulary } from "../../../../db/model/vocabulary";
import type { fillRoutes } from "../../../../worker/flows/content-plans/routes";
import { refresh } from "../../data/cache";
import { answerOf, clientOf, messageOf } from "../../data/http";
import { useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { fetchRecords, useAllRecords } from "../../data/records";
import { ActionButton } from "../../kit/action";
import { relation } from "../../kit/fields";
import { PickedControl } from "../../kit/form/controls";
import { Button } from "../../ui/button";
import { Dialog, DialogBody, DialogFooter, useCloseDialog } from "../../ui/dialog";
import { counted, formatDay } from "../../ui/format";
import { Select } from "../../ui/select";
import { notify } from "../../ui/toast";
import { FillPreview } from "./fill-preview";
import { daysText } from "./related-plans";

const api = clientOf<typeof fillRoutes>(entities.plan_template.path)[":id"].fill;
const clientField = relation("Client", "client", { isRequired: true, placeholder: "Choose a client" })("client_id");
const monthsAhead = 6;
const plansOffered = 50;

/** The client's plans by id, and then the months that have none by `YYYY-MM`. */
function choicesOf(plans: ContentPlan[], today: Day): Vocabulary {
  const months = Array.from({ length: monthsAhead + 1 }, (_, ahead) => addMonths(`${today.slice(0, 8)}01`, ahead))
    .filter((first) => plans.every(({ start_date }) => start_date !== first))
    .map((first) => [first.slice(0, 7), `${formatDay(first, { month: "long", year: "numeric" })} (new plan)`]);
  return Object.fromEntries([...plans.map((plan) => [plan.id, `${daysText(plan)}: ${plan.name}`]), ...months]);
}

function useComingPlans(client_id: string | undefined, overlaps_from: Day): UseQueryResult<ContentPlan[]> {
  const params = { client_id, overlaps_from, sort: "start_date" };
  return useQuery({
    queryKey: ["content_plan", "coming", params],
    queryFn: async ({ signal }) =>
      (await fetchRecords<ContentPlan>("content_plan", params, plansOffered, signal)).items,
    enabled: Boolean(client_id),
  });
}

function fill(id: string, json: Filling): Promise<FilledPlan> {
  return answerOf(api.$post({ param: { id }, json }));
}

export function useFillPreview(templateId: string, place: Filling, enabled: boolean): UseQueryResult<FilledPlan> {
  return useQuery({
    queryKey: [["post", "plan_template"], "fill", templateId, place],
    queryFn: () => fill(templateId, { ...place, dry_run: true }),
    enabled,
    placeholderData: keepPreviousData,
  });
}

export interface FillDialogProps {
  plan?: ContentPlan;
  template?: PlanTemplate;
}

export default function FillDialog({ plan, template }: FillDialogProps): ReactElement {
  const [close, navigate, today] = [useCloseDialog(), useNavigate(), useToday()];
  const templates = useAllRecords("plan_template").data;
  const [client, setClient] = useState<Values>({});
  const [chosenTemplate, setTemplate] = useState(template?.id);
  const [chosenMonth, setMonth] = useState<string>();
  const client_id = client.client_id as string | undefined;
  const coming = useComingPlans(client_id, today);
  const choices = choicesOf(coming.data ?? [], today);
  const month =
    chosenMonth && chosenMonth in choices ? chosenMonth : (coming.data?.[0]?.id ?? addMonths(today, 1).slice(0, 7));
  const plan_id = plan?.id ?? coming.data?.find(({ id }) => id === month)?.id;
  const id = chosenTemplate ?? templates?.[0]?.id ?? "";
  const place = plan_id ? { plan_id } : { client_id, month };

  const isChosen = Boolean(id && (plan ?? coming.data));
  const preview = useFillPreview(id, place, isChosen);
  const error = preview.error ?? coming.error;
  const count = preview.data?.slots.filter(({ outcome }) => outcome !== "kept").length;
  const save = async (): Promise<void> => {
    const filled = await fill(id, place);
    refresh("post");
    notify.success(`${counted(filled.slots.filter(({ outcome }) => outcome !== "kept").length, "slot")} filled`);
    close();
    if (!plan && filled.plan_id) await navigate(entities.content_plan.href(filled.plan_id));
  };
  const invitation =
    templates?.length === 0 ? "There is no template. A manager can make one." : "Choose a client to see its slots.";

  return (
    <Dialog title={plan ? `Fill ${plan.name}` : "Fill a month"} width="wide">
      <DialogBody>
        <div className="grid gap-3 md:grid-cols-3">
          <Select
            label="Template"
            options={Object.fromEntries(templates?.map((each) => [each.id, each.name]) ?? [])}
            value={id}
            onChange={setTemplate}
          />
          {!plan && <PickedControl field={clientField} record={client} onPick={setClient} />}
          {!plan && <Select label="Month" options={choices} value={month} onChange={setMonth} />}
        </div>
        {error ? (
          <p role="alert" className="text-danger">
            {messageOf(error)}
          </p>
        ) : preview.data ? (
          <FillPreview filled={preview.data} />
        ) : (
          <p className="rounded-lg bg-subtle py-16 text-center text-muted">{isChosen ? "Loading…" : invitation}</p>
        )}
      </DialogBody>
      <DialogFooter>
        <Button onPress={close}>Cancel</Button>
        <ActionButton variant="primary" isDisabled={!count || !isChosen || preview.isPlaceholderData} action={save}>
          {count ? `Fill ${counted(count, "slot")}` : "Fill slots"}
        </ActionButton>
      </DialogFooter>
    </Dialog>
  );
}
