// A report as its client reads it. Staff see the same, so it lays itself out by its own width.
import clsx from "clsx";
import { ArrowDownRight, ArrowUpRight, Equal } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { ReportDocument } from "../../../../db/model/report-documents";
import { type PrintedFigure, reportPrintout } from "../../../../db/model/report-printout";
import type { ReportSection } from "../../../../db/model/report-vocabulary";
import { pictureUrl } from "../../data/pictures";
import { Posts, type PostsProps } from "./paper-posts";

interface PartProps extends PostsProps {
  document: ReportDocument;
}

const trends = {
  up: { Icon: ArrowUpRight, color: "text-success" },
  down: { Icon: ArrowDownRight, color: "text-warning" },
  flat: { Icon: Equal, color: "text-muted" },
};

function Change({ change }: Pick<PrintedFigure, "change">): ReactNode {
  if (!change) return null;
  const { Icon, color } = trends[change.trend];
  return (
    <span className={`inline-flex items-center gap-0.5 whitespace-nowrap font-medium tabular-nums ${color}`}>
      <Icon className="!size-3.5" />
      {change.text}
    </span>
  );
}

function Highlights({ printout }: PartProps): ReactElement {
  // Four stand two by two until all fit, so that none is left alone.
  const inOneRow = printout.highlights.length === 4 ? "@3xl:basis-0" : "@xl:basis-0";
  return (
    <dl className="flex flex-wrap gap-2.5">
      {printout.highlights.map(({ label, value, before, change }) => (
        <div
          key={label}
          className={clsx(
            "flex min-w-fit grow basis-[calc(50%-0.5rem)] flex-col gap-1 rounded-xl bg-subtle p-4",
            inOneRow,
          )}
        >
          <dt className="text-muted text-xs">{label}</dt>
          <dd className="font-semibold text-[1.75rem] tabular-nums leading-8 tracking-tight">{value}</dd>
          {change && (
            <dd className="flex items-center gap-1 text-muted text-xs">
              <Change change={change} />
              {change.trend !== "flat" && `from ${before}`}
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}

function Prose({ text }: { text: string }): ReactNode {
  return (
    text.trim() && (
      <p dir="auto" className="max-w-[68ch] whitespace-pre-line text-section leading-relaxed">
        {text.trim()}
      </p>
    )
  );
}

function Deliverables({ printout }: PartProps): ReactElement {
  return (
    <ul className="grid gap-x-10 gap-y-4 @xl:grid-cols-2">
      {printout.deliverables.map(({ label, text, remark, percent }) => (
        <li key={label} className="flex flex-col gap-1.5">
          <p className="flex justify-between gap-3 font-medium">
            {label} <span className="tabular-nums">{text}</span>
          </p>
          <div className="h-2 overflow-hidden rounded-full bg-hover">
            <div
              className={clsx("h-full rounded-full", percent === 100 ? "bg-success" : "bg-ink")}
              style={{ width: `${percent}%` }}
            />
          </div>
          <p className="text-muted text-xs">{remark}</p>
        </li>
      ))}
    </ul>
  );
}

function Networks({ printout }: PartProps): ReactNode {
  return printout.networks.map(({ name, figures }) => (
    <div key={name} className="flex flex-col gap-3 rounded-xl border p-4">
      <h3 className="font-semibold">{name}</h3>
      <dl className="grid grid-cols-[repeat(auto-fill,minmax(5.75rem,1fr))] gap-3">
        {figures.map(({ label, value, change }) => (
          <div key={label}>
            <dt className="text-muted text-xs">{label}</dt>
            <dd className="font-semibold text-section tabular-nums leading-6">{value}</dd>
            <dd className="text-xs empty:hidden">
              <Change change={change} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  ));
}

function Work({ printout: { work, workRemark } }: PartProps): ReactElement {
  return (
    <>
      <ul className="grid gap-x-10 @xl:grid-cols-2">
        {work.map(({ name, times }) => (
          <li key={name} className="flex justify-between gap-3 border-b py-2">
            {name} <span className="whitespace-nowrap text-muted tabular-nums">{times}</span>
          </li>
        ))}
      </ul>
      <p className="text-muted empty:hidden">{workRemark}</p>
    </>
  );
}

function Comparison({ printout }: PartProps): ReactElement {
  return (
    <table className="w-full text-right tabular-nums [&_td]:whitespace-nowrap [&_td]:pl-3 [&_tr]:border-b">
      <thead className="text-muted text-xs">
        <tr className="*:py-1.5 *:font-normal">
          <th className="text-left">Figure</th>
          <th className="whitespace-nowrap pl-3">Last month</th>
          <th className="whitespace-nowrap pl-3">This month</th>
          <th>Change</th>
        </tr>
      </thead>
      <tbody>
        {printout.comparison.map(({ label, before, value, change }) => (
          <tr key={label}>
            <th scope="row" className="py-2 text-left font-normal wrap-normal">
              {label}
            </th>
            <td className="text-muted">{before}</td>
            <td className="font-semibold">{value}</td>
            <td>
              <Change change={change} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function NextMonth({ document, printout: { plan, topics } }: PartProps): ReactElement {
  return (
    <>
      <Prose text={document.next_steps} />
      <ul aria-label="Planned" className="flex flex-wrap gap-1.5 empty:hidden">
        {plan.map((item) => (
          <li key={item} className="rounded-full bg-subtle px-3 py-1 font-medium">
            {item}
          </li>
        ))}
      </ul>
      <ul className="divide-y border-y empty:hidden">
        {topics.map(({ date, topic, kind }, place) => (
          <li key={place} className="grid grid-cols-[3.75rem_1fr] gap-x-3 py-2 @xl:grid-cols-[3.75rem_1fr_auto]">
            <span className="text-muted">{date}</span>
            <span>{topic}</span>
            <span className="col-start-2 text-muted text-xs @xl:col-start-3 @xl:text-sm">{kind}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

const parts: Record<ReportSection, (props: PartProps) => ReactNode> = {
  highlights: Highlights,
  commentary: ({ document }) => <Prose text={document.commentary} />,
  deliverables: Deliverables,
  networks: Networks,
  posts: Posts,
  work: Work,
  comparison: Comparison,
  next_month: NextMonth,
};

interface ReportPaperProps extends Omit<PartProps, "printout"> {
  /** `p` where the page has a heading of its own. */
  Title: "h1" | "p";
  action?: ReactNode;
  /** Shown if no section has anything. */
  empty?: ReactNode;
}

export function ReportPaper({ document, urlOf, Title, action, empty }: ReportPaperProps): ReactElement {
  const printout = reportPrintout(document);
  const { agency_name, client_name, logo_id } = document;
  return (
    <article
      aria-label="Report"
      className="@container mx-auto w-full max-w-[52rem] bg-surface wrap-anywhere sm:rounded-2xl sm:border"
    >
      <div className="flex flex-col gap-9 p-5 @xl:gap-11 @xl:p-12">
        <header className="border-ink border-b-2 pb-6">
          <div className="mb-8 flex items-center justify-between gap-4 @xl:mb-11">
            {logo_id ? (
              <img
                src={pictureUrl(logo_id)}
                alt={agency_name}
                className="max-h-12 min-w-0 max-w-44 rounded bg-white object-contain"
              />
            ) : (
              <p className="font-semibold text-section">{agency_name}</p>
            )}
            {action}
          </div>
          <p className="font-semibold text-muted text-xs uppercase tracking-widest">
            Monthly report · {printout.month}
          </p>
          <Title className="mt-1.5 font-semibold text-[1.875rem] leading-[1.1] tracking-tight @xl:text-[2.5rem]">
            {client_name}
          </Title>
          <p className="mt-2.5 flex flex-wrap justify-between gap-x-4 text-muted">
            <span>{printout.period}</span> {printout.cutOff}
          </p>
        </header>
        {printout.sections.map(({ key, title }) => {
          const Part = parts[key];
          return (
            <section key={key} aria-label={`Report: ${title}`} className="flex flex-col gap-3.5">
              <h2 className="font-semibold text-title tracking-tight">{title}</h2>
              <Part {...{ document, printout, urlOf }} />
            </section>
          );
        })}
        {printout.sections.length === 0 && empty}
        <footer className="text-muted text-xs">
          Prepared by {agency_name} for {client_name}
        </footer>
      </div>
    </article>
  );
}
