import type { ReactElement } from "react";
import type { Deal } from "../../../../db/model/deals";
import { storeRecords } from "../../data/cache";
import { answerOf } from "../../data/http";
import { useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { attempt } from "../../kit/action";
import { day, defineFields } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { notify } from "../../ui/toast";
import { reopenDeal } from "./deal-steps";
import { phrase } from "./phrase-field";
import { dealsApi } from "./sales-api";

const fields = defineFields({
  lost_reason: phrase("Reason", "lost_reasons", { isRequired: true, noneLabel: "Pick one, or type your own" }),
  closed_date: day("Lost on", { isRequired: true }),
});

export default function LoseDialog({ deal }: { deal: Deal }): ReactElement {
  const form = useFieldForm(fields, { closed_date: useToday() });
  const lose = async ({ lost_reason, closed_date }: Values): Promise<void> => {
    const json = { lost_reason: String(lost_reason), closed_date: String(closed_date) };
    const lost = await answerOf(dealsApi[":id"].lose.$post({ param: { id: deal.id }, json }));
    storeRecords("deal", [lost]);
    notify.undoable("Deal marked as lost", () => attempt(() => reopenDeal(lost)));
  };
  return (
    <FormDialog title={`Why was "${deal.name}" lost?`} submitLabel="Mark as lost" form={form} onSubmit={lose}>
      <FormFields fields={fields} />
    </FormDialog>
  );
}
