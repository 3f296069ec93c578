import { keepPreviousData, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Download, SlidersHorizontal } from "lucide-react";
import type { ReactElement } from "react";
import type { CustomFigures, ReportDefinition } from "../../../../db/model/custom-reports";
import { download } from "../../data/download";
import { get, isPassing, messageOf } from "../../data/http";
import { useToday } from "../../data/me";
import { IconButton } from "../../ui/button";
import { EmptyState, ErrorState, SkeletonRows } from "../../ui/states";
import { paramsOf, periodText, titleOf } from "./definition";
import { figuresPath } from "./reports-api";
import { ReportResult } from "./result";

/** What a reader could not tell from the figures. */
function notesOn({ entity, filters, group_by, measure, date_field }: ReportDefinition): (string | false)[] {
  return [
    group_by === "week" && "A week is named by its first day",
    date_field === "publish_date" && "Days are those of each client's time zone",
    group_by === "channel" && "A post counts in each of its channels, and once in the total",
    group_by === "tags" && "A record counts under each of its tags, and once in the total",
    entity === "task" && new URLSearchParams(filters).get("subtasks") !== "true" && "Subtasks are left out",
    entity === "invoice" && Boolean(measure) && "Credit notes count as negative",
  ];
}

/** The figures of a definition, kept up to date. */
export function ReportOutcome({ definition, name }: { definition: ReportDefinition; name?: string }): ReactElement {
  const params = paramsOf(definition);
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: [[definition.entity, "workspace"], "custom figures", params, useToday()],
    // The earlier figures stay while the next load, and need their own definition to be drawn.
    queryFn: async ({ signal }) => ({ definition, figures: await get<CustomFigures>(figuresPath, params, signal) }),
    placeholderData: keepPreviousData,
  });
  if (error && !isPassing(error))
    return <EmptyState icon={SlidersHorizontal} title="This report cannot be shown" text={messageOf(error)} />;
  if (!data)
    return error ? <ErrorState title="Failed to load the figures" error={error} onRetry={refetch} /> : <SkeletonRows />;
  const shown = data.definition;
  const title = titleOf(shown);
  return (
    <section
      aria-label="Figures"
      aria-busy={isPlaceholderData}
      className={clsx("flex flex-col pb-6 transition-opacity", isPlaceholderData && "opacity-50")}
    >
      <header className="flex items-start gap-2 py-3 pr-3 pl-4">
        <div className="min-w-0 grow">
          <h2 className="font-semibold text-section">{title}</h2>
          <p className="mt-0.5 text-muted text-xs">
            {[periodText(shown), ...notesOn(shown)].filter(Boolean).join(". ")}.
          </p>
        </div>
        <IconButton
          label="Export as CSV"
          icon={Download}
          onPress={() => download(figuresPath, { ...params, format: "csv" }, `${name ?? title}.csv`)}
        />
      </header>
      <ReportResult key={shown.display} {...data} />
    </section>
  );
}
