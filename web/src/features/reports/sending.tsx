import { Link as LinkIcon, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import type { ReportDelivery, ReportSending } from "../../../../db/model/report-documents";
import { monthName } from "../../../../db/model/report-months";
import type { Report } from "../../../../db/model/reports";
import { refresh } from "../../data/cache";
import { answerOf } from "../../data/http";
import type { Values } from "../../data/pending";
import { sendEdits } from "../../data/writes";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { defineFields, longText, text } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { Section } from "../../kit/record/section";
import { Copyable, ShownOnceDialog } from "../../ui/copyable";
import { confirm, openDialog } from "../../ui/dialog";
import { notify } from "../../ui/toast";
import { reportApi, useReportDelivery } from "./report-api";

const linkHint = "Whoever has it can read this one report, without an account.";

async function send({ id }: Report, json: Partial<ReportSending> = {}): Promise<string> {
  const { link } = await answerOf(reportApi.send.$post({ param: { id }, json }));
  refresh("report", "project");
  return link;
}

function addressesIn(typed: unknown): string[] {
  return String(typed).match(/[^\s,;]+/g) ?? [];
}

const mailFields = defineFields({
  to: text("To", {
    inputMode: "email",
    hint: "Separate addresses with commas. Leave it empty to pass the link on yourself.",
  }),
  message: longText("Message", {
    hint: "The main figures and the private link follow below it, and the PDF is attached.",
  }),
});

function SendDialog({ report, delivery }: { report: Report; delivery: ReportDelivery }): ReactElement {
  const fields = delivery.is_mail_set_up ? mailFields : [];
  const form = useFieldForm(fields, {
    to: delivery.is_mail_set_up ? delivery.recipients.join(", ") : "",
    message: `Hello,\n\nHere is your report for ${monthName(report.month)}.`,
  });
  const isMailed = addressesIn(useWatch({ control: form.state.control, name: "to" })).length > 0;
  const submit = async (values: Values): Promise<void> => {
    const to = addressesIn(values.to);
    const link = await send(report, { to, message: String(values.message) });
    if (to.length) notify.success("The report is on its way", { description: `To ${to.join(", ")}` });
    else
      void openDialog(
        <ShownOnceDialog title="The report is ready" label="Private link" hint={linkHint} value={link} />,
      );
  };
  return (
    <FormDialog
      title={`Send ${report.name}`}
      submitLabel={isMailed ? "Send report" : "Get link"}
      form={form}
      onSubmit={submit}
    >
      {delivery.is_mail_set_up ? (
        <FormFields fields={fields} />
      ) : (
        <p>Mail is not set up, so you get a private link to pass on yourself. An admin can set it up in Settings.</p>
      )}
      {!report.sent_at && (
        <p className="text-muted">
          This freezes the report. Later changes to posts, tasks and figures no longer show in it.
        </p>
      )}
    </FormDialog>
  );
}

/** Resolves once the dialog is open. */
export async function openSendDialog(report: Report): Promise<void> {
  const delivery = await answerOf(reportApi.delivery.$get({ param: { id: report.id } }));
  void openDialog(<SendDialog report={report} delivery={delivery} />);
}

export async function withdrawReport({ id }: Report, status: Report["status"] = "draft"): Promise<void> {
  const question = {
    title: "Withdraw the report?",
    text: "Its link stops working, and its figures follow the records again. A PDF that was mailed stays with the client.",
    confirmLabel: "Withdraw report",
    isDanger: true,
  };
  if (!(await confirm(question))) return;
  const record = await answerOf(reportApi.withdraw.$post({ param: { id } }));
  if (status !== record.status) await sendEdits("report", [{ record, values: { status } }]);
  refresh("report", "project");
  notify.success("Report withdrawn");
}

async function revokeLink({ id }: Report): Promise<void> {
  const question = {
    title: "Revoke the private link?",
    text: "It stops working at once, also in mails that were sent. The report stays frozen.",
    confirmLabel: "Revoke link",
    isDanger: true,
  };
  if (!(await confirm(question))) return;
  await reportApi.link.$delete({ param: { id } });
  refresh("report");
  notify.success("Link revoked");
}

/** Of a report that has been sent. */
export function SentSection({ report }: { report: Report }): ReactElement {
  return (
    <Section title="Sent and frozen">
      <WhenLoaded query={useReportDelivery(report.id)} what="the link">
        {({ link }) => (
          <div className="flex flex-col gap-2 px-2">
            {link ? (
              <Copyable label="Private link" hint={linkHint} value={link} />
            ) : (
              <p className="text-muted">It has no link.</p>
            )}
            <div className="flex flex-wrap gap-2">
              {link ? (
                <ActionButton action={() => revokeLink(report)}>Revoke link</ActionButton>
              ) : (
                <ActionButton icon={LinkIcon} action={() => send(report)}>
                  Create private link
                </ActionButton>
              )}
              <ActionButton icon={Undo2} action={() => withdrawReport(report)}>
                Withdraw report
              </ActionButton>
            </div>
          </div>
        )}
      </WhenLoaded>
    </Section>
  );
}
