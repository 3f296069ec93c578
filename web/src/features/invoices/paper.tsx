// What the editor and an issued invoice have in common, so that issuing changes little on screen.
import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import type { InvoiceParty } from "../../../../db/model/invoice-lines";
import { summaryRows } from "../../../../db/model/invoice-summary";
import { formatAmount, locale } from "../../ui/format";

export function Paper({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <article aria-label={label} className="@container mx-auto flex w-full max-w-5xl flex-col gap-6 px-4 py-5 md:px-6">
      {children}
    </article>
  );
}

export function PaperPart({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="flex min-w-0 flex-col gap-1">
      <h2 className="font-medium text-muted text-xs">{title}</h2>
      {children}
    </section>
  );
}

export function PartyLines({
  party: { name, address, tax_id, email },
}: {
  party: Partial<InvoiceParty>;
}): ReactElement {
  return (
    <div className="whitespace-pre-line wrap-anywhere">
      {name && <p className="font-semibold">{name}</p>}
      <p className="text-muted">{[address, tax_id && `Tax ID ${tax_id}`, email].filter(Boolean).join("\n")}</p>
    </div>
  );
}

export const lineGrid =
  "grid grid-cols-3 items-start gap-2 @2xl:grid-cols-[minmax(0,1fr)_5rem_6.5rem_4.25rem_7rem_8.5rem] @2xl:gap-1";

/** Carries its own label where the sheet is too narrow for column headings. */
export function LineCell({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="min-w-0">
      <p aria-hidden className="mb-0.5 text-muted text-xs @2xl:hidden">
        {label}
      </p>
      {children}
    </div>
  );
}

interface SumProps {
  label: ReactNode;
  amount: string;
  isStrong?: boolean;
}

export function Sum({ label, amount, isStrong }: SumProps): ReactElement {
  return (
    <div
      className={clsx(
        "flex items-baseline justify-between gap-4 py-1",
        isStrong && "mt-1 border-t pt-2 font-semibold text-section",
      )}
    >
      <dt className={clsx("min-w-0 wrap-anywhere", !isStrong && "text-muted")}>{label}</dt>
      <dd className="whitespace-nowrap tabular-nums">{amount}</dd>
    </div>
  );
}

interface SumsProps {
  figures: Parameters<typeof summaryRows>[0];
  currency: string;
  /** Further rows, below the total. */
  children?: ReactNode;
}

export function Sums({ figures, currency, children }: SumsProps): ReactElement {
  const money = (amount: number): string => formatAmount(amount, currency);
  const net = figures.total - figures.tax_total;
  return (
    <section aria-label="Totals">
      <dl>
        {summaryRows(figures, locale.get()).map(({ label, amount, base = net }) => (
          <Sum key={label} label={base === net ? label : `${label} of ${money(base)}`} amount={money(amount)} />
        ))}
        <Sum label="Total" amount={money(figures.total)} isStrong />
        {children}
      </dl>
    </section>
  );
}
