import { FileSpreadsheet } from "lucide-react";
import type { ReactElement } from "react";
import { download } from "../../data/download";
import type { Params } from "../../data/http";
import { ActionButton } from "../../kit/action";

/** `query` is the list's filter. */
export function XeroExportButton({ query }: { query: Params }): ReactElement {
  const save = (): Promise<void> => download("/xero/invoice-lines", { ...query, sort: undefined }, "xero-invoices.csv");
  return (
    <ActionButton icon={FileSpreadsheet} action={save}>
      <span className="max-md:sr-only">Export for Xero</span>
    </ActionButton>
  );
}
