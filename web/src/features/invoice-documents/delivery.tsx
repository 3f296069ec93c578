import { CircleAlert, Clock, Link as LinkIcon, MailCheck } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Delivery as DeliveryState, InvoiceMail } from "../../../../db/model/invoice-documents";
import type { Invoice } from "../../../../db/model/invoices";
import { refresh } from "../../data/cache";
import { ActionButton, attempt, WhenLoaded } from "../../kit/action";
import { Section } from "../../kit/record/section";
import { Copyable } from "../../ui/copyable";
import { confirm } from "../../ui/dialog";
import { formatDay } from "../../ui/format";
import { Switch } from "../../ui/settings";
import { TimeAgo } from "../../ui/time-ago";
import { notify } from "../../ui/toast";
import { documentsApi, useDelivery } from "./use-delivery";

const mailStates = {
  queued: { Icon: Clock, color: "text-muted", word: "on its way" },
  sent: { Icon: MailCheck, color: "text-success", word: "sent" },
  failed: { Icon: CircleAlert, color: "text-danger", word: "not sent" },
};

function MailLine({
  mail: { kind, status, recipients, error, created_at, sent_at },
}: {
  mail: InvoiceMail;
}): ReactElement {
  const { Icon, color, word } = mailStates[status];
  return (
    <li className="flex gap-2">
      <Icon className={`mt-0.5 ${color}`} />
      <div className="min-w-0 grow wrap-anywhere">
        <p>
          {kind === "reminder" ? "Reminder" : "Mail"} {word}
          {recipients.length > 0 && ` to ${recipients.join(", ")}`}
        </p>
        {error && (
          <p className="text-danger text-xs">
            {error} {status === "queued" && "Revel will try again."}
          </p>
        )}
      </div>
      <span className="shrink-0 text-muted">
        <TimeAgo moment={sent_at ?? created_at} />
      </span>
    </li>
  );
}

function PrivateLink({ id, link }: { id: string; link: string | null }): ReactElement {
  const create = async (): Promise<void> => {
    await documentsApi.link.$post({ param: { id } });
    refresh("invoice");
  };
  const revoke = async (): Promise<void> => {
    const question = {
      title: "Revoke the private link?",
      text: "It stops working at once, also in mails that were sent. The next mail gets a new link.",
      confirmLabel: "Revoke link",
      isDanger: true,
    };
    if (!(await confirm(question))) return;
    await documentsApi.link.$delete({ param: { id } });
    refresh("invoice");
    notify.success("Link revoked");
  };
  if (!link)
    return (
      <ActionButton icon={LinkIcon} className="self-start" action={create}>
        Create private link
      </ActionButton>
    );
  return (
    <div className="flex flex-col gap-1">
      <Copyable
        label="Private link"
        hint="Whoever has it can open this one document, without an account."
        value={link}
      />
      <ActionButton variant="quiet" className="-ml-2.5 self-start" action={revoke}>
        Revoke link
      </ActionButton>
    </div>
  );
}

function Reminders({ id, delivery }: { id: string; delivery: DeliveryState }): ReactElement {
  const { sends_reminders, reminders_paused, next_reminder_on } = delivery;
  if (!sends_reminders)
    return (
      <p className="text-muted">
        Reminders are off in the{" "}
        <Link to="/finance/settings" className="link underline">
          billing settings
        </Link>
        .
      </p>
    );
  const next = next_reminder_on ? `The next goes out on ${formatDay(next_reminder_on)}.` : "No further one is planned.";
  const toggle = (isOn: boolean): Promise<void> =>
    attempt(async () => {
      await documentsApi[isOn ? "resume-reminders" : "pause-reminders"].$post({ param: { id } });
      refresh("invoice");
    });
  return (
    <Switch
      label="Send reminders"
      hint={reminders_paused ? "They are off for this invoice." : next}
      isOn={!reminders_paused}
      onChange={toggle}
    />
  );
}

function DeliverySection({ invoice: { id, balance } }: { invoice: Invoice }): ReactElement {
  return (
    <Section title="Sending">
      <WhenLoaded query={useDelivery(id)} what="the mails">
        {(delivery) => (
          <div className="flex flex-col gap-3 px-2">
            {delivery.mails.length ? (
              <ul className="flex flex-col gap-1.5">
                {delivery.mails.map((mail) => (
                  <MailLine key={mail.id} mail={mail} />
                ))}
              </ul>
            ) : (
              <p className="text-muted">Not sent by mail yet.</p>
            )}
            <PrivateLink id={id} link={delivery.link} />
            {balance > 0 && <Reminders id={id} delivery={delivery} />}
          </div>
        )}
      </WhenLoaded>
    </Section>
  );
}

/** An issued invoice's mails, private link and reminders. */
export function Delivery({ invoice }: { invoice: Invoice }): ReactNode {
  return invoice.status !== "draft" && <DeliverySection invoice={invoice} />;
}
