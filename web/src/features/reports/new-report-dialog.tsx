import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { Link, useNavigate } from "react-router-dom";
import { addDays } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import { monthOf } from "../../../../db/model/periods";
import { monthName, shiftMonth } from "../../../../db/model/report-months";
import { useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { choice, defineFields, relation } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog, useCreate } from "../../kit/form/form-dialog";
import { useCloseDialog } from "../../ui/dialog";

const offeredMonths = 24;
/** In a month's first days, one still reports on the month before. */
const daysOfGrace = 14;

function Existing({ client_id, month }: { client_id: string; month: string }): ReactElement {
  const [existing] = useAllRecords("report", { client_id, month }).data ?? [];
  const close = useCloseDialog();
  return existing ? (
    <Link to={entities.report.href(existing.id)} onClick={close} className="link self-start underline">
      Open the report that this month already has
    </Link>
  ) : (
    <p className="text-muted">It fills itself from the client's posts, tasks and retainer.</p>
  );
}

export default function NewReportDialog({ inherited }: { inherited: Values }): ReactElement {
  const today = useToday();
  const months = Array.from({ length: offeredMonths }, (_, back) => shiftMonth(monthOf(today), -back));
  const fields = defineFields({
    client_id: relation("Client", "client", { isRequired: true, placeholder: "Choose a client" }),
    month: choice("Month", Object.fromEntries(months.map((month) => [month, monthName(month)])), { isRequired: true }),
    template_id: relation("Template", "report_template", { noneLabel: "The client's usual" }),
  });
  const form = useFieldForm(fields, { month: monthOf(addDays(today, -daysOfGrace)), ...inherited });
  const [client_id, month] = useWatch({ control: form.state.control, name: ["client_id", "month"] });
  const [create, navigate] = [useCreate("report", { offersOpen: false }), useNavigate()];
  const submit = async (values: Values): Promise<void> =>
    void navigate(entities.report.href((await create(values)).id));
  return (
    <FormDialog title="New report" submitLabel="Create report" form={form} onSubmit={submit}>
      <FormFields fields={fields} />
      {typeof client_id === "string" && <Existing client_id={client_id} month={String(month)} />}
    </FormDialog>
  );
}
