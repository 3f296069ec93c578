import clsx from "clsx";
import { Download } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Figures } from "../../../../db/model/figures";
import type { Params } from "../../data/http";
import { IconButton } from "../../ui/button";
import { ErrorState, SkeletonRows } from "../../ui/states";
import type { Report } from "./use-report";

/** Sections side by side where there is room, parted by hairlines. */
export function Sections({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="overflow-x-clip">
      <div className="-mr-px grid grid-cols-1 *:border-r xl:grid-cols-2">{children}</div>
    </div>
  );
}

interface SectionProps<Row> {
  title: string;
  /** What the figures are, with their unit and period. */
  text: string;
  report: Report<Row>;
  /** Narrows the export to what is shown. */
  shown?: Params;
  isWide?: boolean;
  actions?: ReactNode;
  /** Said when `children` has nothing to show, and gives false. */
  empty: string;
  children: (figures: Figures<Row>) => ReactNode;
}

/** One report under its title, with its export and its states of loading, failure and emptiness. */
export function ReportSection<Row>(props: SectionProps<Row>): ReactElement {
  const { title, text, report, shown, isWide, actions, empty, children } = props;
  const { data, error, refetch, isPlaceholderData } = report.query;
  const content = data && children(data);
  const waiting = error ? (
    <ErrorState title="Failed to load the figures" error={error} onRetry={refetch} />
  ) : (
    <SkeletonRows />
  );
  return (
    <section
      aria-label={title}
      aria-busy={isPlaceholderData}
      className={clsx("flex min-w-0 flex-col border-b pb-3", isWide && "col-span-full")}
    >
      <header className="flex flex-wrap items-start gap-x-0.5 gap-y-1 py-3 pr-3 pl-4">
        <div className="min-w-0 grow basis-48">
          <h2 className="font-semibold text-section">{title}</h2>
          <p className="mt-0.5 max-w-3xl text-muted text-xs">{text}</p>
        </div>
        {actions}
        <IconButton
          label={`Export ${title.toLowerCase()} as CSV`}
          icon={Download}
          isDisabled={!content}
          onPress={() => report.save(shown)}
        />
      </header>
      <div className={clsx("flex grow flex-col gap-3 transition-opacity", isPlaceholderData && "opacity-50")}>
        {data ? content || <p className="m-auto max-w-sm px-4 py-10 text-center text-muted">{empty}</p> : waiting}
      </div>
    </section>
  );
}
