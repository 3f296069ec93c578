import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { PlannedInvoice, RunItem } from "../../../../db/model/billing-run";
import { entities } from "../../../../db/model/entities";
import { timeBehind } from "../../../../db/model/figure-links";
import { hrefOf } from "../../kit/charts/measures";
import { openDialog } from "../../ui/dialog";
import { counted, formatAmount } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { RecipientDialog } from "./recipient-dialog";
import { type Choice, setIncluded } from "./use-run";

const kindNames: Record<RunItem["kind"], string> = {
  draft: "Draft",
  period: "Retainer",
  upgrade: "Upgrade",
  extra: "Extras",
  time: "Time",
};

// Below `lg` a row folds: payer and total, then what is billed, then the recipient.
const row =
  "grid grid-cols-[2.5rem_minmax(0,1fr)_auto] items-center gap-x-3 pr-4 lg:min-h-8 lg:grid-cols-[2.5rem_minmax(0,3fr)_minmax(0,7fr)_minmax(0,3fr)_6.5rem_6.5rem]";
const money = "whitespace-nowrap text-right tabular-nums";

function Tick({ label, items, choice }: { label: string; items: RunItem[]; choice: Choice }): ReactElement {
  const keys = items.map(({ key }) => key);
  const included = keys.filter((key) => !choice.left_out.includes(key)).length;
  return (
    <label className="-mr-3 flex min-h-8 items-center self-stretch pl-4 pointer-coarse:min-h-11">
      <input
        type="checkbox"
        aria-label={label}
        className="size-3.5"
        checked={included === keys.length}
        ref={(box) => {
          if (box) box.indeterminate = included > 0 && included < keys.length;
        }}
        onChange={({ target }) => setIncluded(keys, target.checked)}
      />
    </label>
  );
}

interface InvoiceProps {
  invoice: PlannedInvoice;
  choice: Choice;
}

function What({ item, invoice, choice }: InvoiceProps & { item: RunItem }): ReactElement {
  const { invoice_id, subscription_id, client_id, client_name, description } = item;
  const time = timeBehind.unbilled({ client_id, currency: invoice.currency, date_to: choice.time_until });
  const to =
    (invoice_id && entities.invoice.href(invoice_id)) ||
    (subscription_id && entities.subscription.href(subscription_id)) ||
    hrefOf(time, `Unbilled time · ${client_name}`);
  const isNamed = client_id === invoice.client_id || description.includes(client_name);
  const text = isNamed ? description : `${client_name}: ${description}`;
  return (
    <span className="flex min-w-0 items-baseline gap-2">
      <Link to={to} title={text} className="min-w-0 py-1 wrap-anywhere hover:text-accent hover:underline lg:truncate">
        {text}
      </Link>
      <Tag>{kindNames[item.kind]}</Tag>
    </span>
  );
}

function Recipients({ invoice }: { invoice: PlannedInvoice }): ReactNode {
  const addresses = invoice.recipients.join(", ");
  if (addresses || invoice.problem)
    return (
      <span title={addresses} className="block truncate text-muted">
        {addresses}
      </span>
    );
  return (
    <button
      type="button"
      aria-label={`Add a recipient for ${invoice.client_name}`}
      className="min-h-6 text-warning underline underline-offset-2 pointer-coarse:min-h-11"
      onClick={() => openDialog(<RecipientDialog invoice={invoice} />)}
    >
      Add a recipient
    </button>
  );
}

function InvoiceRows({ invoice, choice }: InvoiceProps): ReactElement {
  const { client_id, client_name, currency, items, total, problem, kept_apart } = invoice;
  const isIn = ({ key }: RunItem): boolean => !choice.left_out.includes(key);
  const single = items.length === 1 ? items[0] : undefined;
  const net = items.filter(isIn).reduce((sum, { amount }) => sum + amount, 0);
  const isOut = !items.some(isIn);
  return (
    <li className={clsx("border-b max-lg:pb-2", isOut && "text-muted")}>
      <div className={clsx(row, "hover:bg-subtle")}>
        <Tick label={`Bill ${client_name}: ${single?.description ?? `all in ${currency}`}`} {...{ items, choice }} />
        <Link to={entities.client.href(client_id)} className="truncate py-1 font-medium hover:underline">
          {client_name}
        </Link>
        <span
          className={clsx("min-w-0 max-lg:order-1 max-lg:col-span-2 max-lg:col-start-2", !single && "max-lg:hidden")}
        >
          {single ? (
            <What item={single} {...{ invoice, choice }} />
          ) : (
            <span className="text-muted">{counted(items.filter(isIn).length, "item")} on one invoice</span>
          )}
        </span>
        <span className="min-w-0 max-lg:order-2 max-lg:col-span-2 max-lg:col-start-2">
          <Recipients invoice={invoice} />
        </span>
        <span className={clsx(money, "text-muted max-lg:hidden")}>{formatAmount(single?.amount ?? net, currency)}</span>
        <span className={clsx(money, !isOut && "font-medium")}>
          {isOut ? "Left out" : total === null ? "–" : formatAmount(total, currency)}
        </span>
      </div>
      {!single && (
        <ul>
          {items.map((item) => (
            <li key={item.invoice_id ?? item.key} className={clsx(row, "hover:bg-subtle", !isIn(item) && "text-muted")}>
              <span className="flex self-stretch *:grow lg:col-start-2 lg:w-10 lg:justify-self-end">
                <Tick label={`Bill ${item.client_name}: ${item.description}`} items={[item]} choice={choice} />
              </span>
              <span className="min-w-0 lg:col-span-2">
                <What {...{ item, invoice, choice }} />
              </span>
              <span className={clsx(money, "text-muted", !isIn(item) && "line-through")}>
                {formatAmount(item.amount, currency)}
              </span>
            </li>
          ))}
        </ul>
      )}
      {(problem || kept_apart) && (
        <p className={clsx("pr-4 pb-1.5 pl-13 text-xs", problem ? "text-danger" : "text-muted")}>
          {problem ? `This cannot be billed. ${problem}` : kept_apart}
        </p>
      )}
    </li>
  );
}

export function RunTable({ invoices, choice }: { invoices: PlannedInvoice[]; choice: Choice }): ReactElement {
  return (
    <>
      <div className={clsx(row, "sticky top-0 z-10 border-b bg-surface font-medium text-muted text-xs")}>
        <Tick label="Bill everything" items={invoices.flatMap(({ items }) => items)} choice={choice} />
        <span>Payer</span>
        <span className="max-lg:hidden">For</span>
        <span className="max-lg:hidden">Recipient</span>
        <span className="text-right max-lg:hidden">Before tax</span>
        <span className="text-right">Total</span>
      </div>
      <ul aria-label="Invoices of this run">
        {invoices.map((invoice) => (
          <InvoiceRows key={invoice.items[0]?.invoice_id ?? invoice.items[0]?.key} {...{ invoice, choice }} />
        ))}
      </ul>
    </>
  );
}
