import { Check, Zap } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { AutomationRule } from "../../../../db/model/automation/rules";
import { entities } from "../../../../db/model/entities";
import type { ServicePackage } from "../../../../db/model/services";
import { RecordMenu } from "../../kit/record/record-menu";
import { counted, formatAmount, formatMoment, timeAgo } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { PackageActions } from "./package-actions";
import { describeDeliverables } from "./package-fields";

function PackageCard({ servicePackage }: { servicePackage: ServicePackage }): ReactElement {
  const { id, name, description, price, currency, billing, price_is_example, deliverables, features, task_count } =
    servicePackage;
  return (
    <article
      aria-label={name}
      className="group relative flex min-w-0 flex-col gap-2 rounded-lg border p-4 pt-3 hover:border-edge"
    >
      <header className="-mr-2 flex items-center">
        <h3 className="min-w-0 grow truncate font-semibold text-section">
          <Link to={entities.service_package.href(id)} className="after:absolute after:inset-0">
            {name}
          </Link>
        </h3>
        <span className="relative flex">
          <PackageActions servicePackage={servicePackage} />
          <RecordMenu entity="service_package" record={servicePackage} />
        </span>
      </header>
      <p className="flex flex-wrap items-baseline gap-x-1.5 text-muted">
        <span className="font-semibold text-ink text-title tabular-nums tracking-tight">
          {formatAmount(price, currency)}
        </span>
        {billing === "monthly" ? "a month" : "once"}
        {price_is_example && <Tag>Example price</Tag>}
      </p>
      {description && <p className="line-clamp-3 break-words text-muted">{description}</p>}
      <ul className="grow">
        {features.map((feature) => (
          <li key={feature} className="flex gap-1.5">
            <Check className="mt-[3px] size-3.5 text-accent" />
            <span className="min-w-0 break-words">{feature}</span>
          </li>
        ))}
      </ul>
      <footer className="flex justify-between gap-3 border-t pt-2 text-muted text-xs">
        <span>{describeDeliverables(deliverables)}</span>
        <span className="shrink-0 font-medium text-ink">{counted(task_count, "task")}</span>
      </footer>
    </article>
  );
}

function RuleNote({ rule: { execution_count, last_executed_at } }: { rule: AutomationRule }): ReactElement {
  return (
    <p
      className="flex items-center gap-1 text-muted text-xs"
      title={last_executed_at ? formatMoment(last_executed_at) : undefined}
    >
      <Zap className="size-3.5 text-accent" />
      “Client Onboarded” rule:{" "}
      {last_executed_at
        ? `${counted(execution_count, "run")}, the last one ${timeAgo(last_executed_at)}`
        : "has not run yet"}
    </p>
  );
}

interface ServiceProps {
  name: string;
  packages: readonly ServicePackage[];
  rule: AutomationRule | undefined;
}

export function ServiceSection({ name, packages, rule }: ServiceProps): ReactElement {
  return (
    <section aria-label={name} className="flex flex-col gap-3 p-4">
      <header className="flex flex-wrap items-center justify-between gap-x-4">
        <h2 className="min-w-0 truncate font-semibold text-section">{name}</h2>
        {rule && <RuleNote rule={rule} />}
      </header>
      <div className="grid gap-3 sm:grid-cols-2 xl:grid-cols-3">
        {packages.map((servicePackage) => (
          <PackageCard key={servicePackage.id} servicePackage={servicePackage} />
        ))}
      </div>
    </section>
  );
}
