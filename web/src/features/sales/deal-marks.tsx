import { Moon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Deal } from "../../../../db/model/deals";
import { ValueOf } from "../../kit/fields/value";
import { counted } from "../../ui/format";
import { Avatar, Tag } from "../../ui/marks";
import { dealKind } from "./deal-fields";

export function quietFor({ last_touched_at }: Deal): string {
  return counted(Math.floor((Date.now() - Date.parse(last_touched_at)) / 86_400_000), "day");
}

export function QuietMark({ record }: { record: Deal }): ReactNode {
  const label = `Quiet for ${quietFor(record)}`;
  return (
    record.quiet && (
      <span role="img" aria-label={label} title={label} className="text-warning">
        <Moon />
      </span>
    )
  );
}

export function DealCardDetails({ record }: { record: Deal }): ReactElement {
  const { name, company_name, contact_name, owner_name, status } = record;
  const who = [company_name, contact_name].filter((party) => party && party !== name).join(" · ");
  const show = (field: keyof Deal): ReactElement => <ValueOf kind={dealKind} name={field} record={record} />;
  return (
    <div className="flex flex-col gap-1.5 text-muted text-xs">
      {who && <span className="truncate">{who}</span>}
      {record.package_names.length > 0 && (
        <span className="flex flex-wrap gap-1">
          {record.package_ids.map((id, index) => (
            <Tag key={id}>{record.package_names[index]}</Tag>
          ))}
        </span>
      )}
      {status === "open" && record.next_step && (
        <span className="flex justify-between gap-2 [&>time]:shrink-0">
          {show("next_step")}
          {show("next_step_date")}
        </span>
      )}
      {status === "lost" && show("lost_reason")}
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 tabular-nums">
        <span className="font-medium text-ink empty:hidden">{show("value")}</span>
        {status === "open" && show("probability")}
        {show(status === "open" ? "expected_close_date" : "closed_date")}
        <span className="ml-auto flex shrink-0 items-center gap-1.5">
          <QuietMark record={record} />
          {owner_name && (
            <span role="img" aria-label={`Owner: ${owner_name}`} title={owner_name}>
              <Avatar name={owner_name} />
            </span>
          )}
        </span>
      </div>
    </div>
  );
}
