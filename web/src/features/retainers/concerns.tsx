// What is behind or needs a decision, across the list of retainers.
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { CalendarClock, CircleCheck, Clock, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { fieldOf } from "../../../../db/model/entities";
import type { Concerned } from "../../../../db/model/subscriptions";
import { type RetainerConcern, retainerConcerns, valuesOf } from "../../../../db/model/vocabulary";
import { get } from "../../data/http";
import type { Collection } from "../../kit/collection/use-collection";
import { buttonClass } from "../../ui/button";
import { formatCount } from "../../ui/format";

const looks: Record<RetainerConcern, [LucideIcon, string]> = {
  renewal_failed: [TriangleAlert, "text-danger"],
  client_churned: [TriangleAlert, "text-warning"],
  month_left_open: [TriangleAlert, "text-warning"],
  invoice_overdue: [Clock, "text-danger"],
  tasks_overdue: [Clock, "text-warning"],
  ends_soon: [CalendarClock, "text-muted"],
};

/** Every row asks the same question, so a list makes one request. */
function useConcerns(): Concerned[] | undefined {
  return useQuery({
    queryKey: [["subscription", "client", "project", "task", "invoice"], "retainer-concerns"],
    queryFn: async ({ signal }) => (await get<{ items: Concerned[] }>("/subscriptions/concerns", {}, signal)).items,
  }).data;
}

function ConcernIcon({ concern }: { concern: RetainerConcern }): ReactElement {
  const [Icon, colour] = looks[concern];
  return <Icon className={`size-3.5 shrink-0 ${colour}`} />;
}

/** The most pressing concern, and how many more there are. */
export function ConcernMark({ record }: { record: object }): ReactNode {
  const concerns = useConcerns()?.find(({ subscription_id }) => subscription_id === fieldOf(record, "id"))?.concerns;
  const [first, ...others] = concerns ?? [];
  return (
    first && (
      <span
        title={concerns?.map((concern) => retainerConcerns[concern]).join(", ")}
        className="flex shrink-0 items-center gap-1.5"
      >
        <ConcernIcon concern={first} />
        {retainerConcerns[first]}
        {others.length > 0 && <span className="text-muted">+{others.length}</span>}
      </span>
    )
  );
}

/** Counts each concern over all retainers, and narrows the list to it. */
export function ConcernBar({ of }: { of: Collection<"subscription"> }): ReactElement {
  const all = useConcerns();
  const counts = valuesOf(retainerConcerns)
    .map((concern) => ({ concern, count: all?.filter(({ concerns }) => concerns.includes(concern)).length ?? 0 }))
    .filter(({ count }) => count > 0);
  return (
    <section
      aria-label="Needs attention"
      className="box-content flex min-h-control shrink-0 items-center gap-1.5 overflow-x-auto border-b px-3 py-1.5"
    >
      {all?.length === 0 && (
        <p className="flex items-center gap-1.5 px-1 text-muted">
          <CircleCheck className="size-3.5" />
          Nothing is behind, and nothing needs a decision.
        </p>
      )}
      {counts.map(({ concern, count }) => {
        const isChosen = of.filters.concern === concern;
        return (
          <button
            key={concern}
            type="button"
            aria-pressed={isChosen}
            onClick={() => of.change({ concern: isChosen ? "" : concern })}
            className={clsx(buttonClass(), "shrink-0 px-2.5", isChosen && "!bg-accent-soft")}
          >
            <ConcernIcon concern={concern} />
            {retainerConcerns[concern]} <span className="text-muted tabular-nums">{formatCount(count)}</span>
          </button>
        );
      })}
    </section>
  );
}
