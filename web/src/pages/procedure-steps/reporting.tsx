import { Pencil } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import { entities } from "../../../../db/model/entities";
import { monthOf } from "../../../../db/model/periods";
import type { Post } from "../../../../db/model/posts";
import { shiftMonth } from "../../../../db/model/report-months";
import { networkMetrics } from "../../../../db/model/report-vocabulary";
import type { NetworkFigures, Report } from "../../../../db/model/reports";
import { nameOfMonth } from "../../../../db/model/retainer-months";
import { channels, reportStatuses, type Vocabulary } from "../../../../db/model/vocabulary";
import { useToday } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { valuesOf } from "../../data/writes";
import { GoalList } from "../../features/clients/client-goals";
import { ChannelMarks } from "../../features/posts/channel-mark";
import { openPublishDialog } from "../../features/posts/mark-published";
import { StepForm, type StepProps } from "../../features/procedures/step-form";
import { WithList } from "../../features/procedures/step-parts";
import { WithOutcome } from "../../features/procedures/with-outcome";
import { useReportDocument } from "../../features/reports/report-api";
import { WhenLoaded } from "../../kit/action";
import { ShortList } from "../../kit/collection/short-list";
import { FormInput } from "../../kit/form/controls";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { formatCount } from "../../ui/format";
import { ReportPreview } from "../report-preview";

const NetworkFiguresDialog = lazy(() => import("../../features/reports/network-figures"));

const monthsBack = 12;

function MonthStep(of: StepProps): ReactElement {
  const current = monthOf(useToday());
  const months = Array.from({ length: monthsBack + 1 }, (_, back) => shiftMonth(current, -back));
  return (
    <WithList entity="report" of={useAllRecords("report", { client_id: of.client.id, month: months.join(",") })}>
      {(reports) => {
        const statusOf = (month: string): Report["status"] | undefined =>
          reports.find((one) => one.month === month)?.status;
        const options = months.map((month) => {
          const status = statusOf(month);
          return [month, nameOfMonth(`${month}-01`) + (status ? ` (${reportStatuses[status]})` : "")];
        });
        const last = shiftMonth(current, -1);
        const isLastDue = statusOf(last) ? statusOf(last) !== "sent" : !statusOf(current);
        return (
          <StepForm of={of} initial={{ month: isLastDue ? last : current }}>
            <FormInput name="month" label="Month" options={Object.fromEntries(options)} className="max-w-72" />
          </StepForm>
        );
      }}
    </WithList>
  );
}

function figuresText({ figures }: NetworkFigures): string {
  const labels: Vocabulary = networkMetrics;
  return Object.entries(figures)
    .map(([metric, value]) => `${labels[metric]} ${formatCount(value)}`)
    .join(" · ");
}

function Networks({ report }: { report: Report }): ReactElement {
  const { networks } = report;
  return (
    <section aria-label="Networks">
      <header className="flex items-center justify-between">
        <h3 className="font-semibold">Networks</h3>
        <Button icon={Pencil} onPress={() => openDialog(<NetworkFiguresDialog report={report} />)}>
          {networks.length ? "Edit figures" : "Add figures"}
        </Button>
      </header>
      {networks.map((network) => (
        <p key={network.channel} className="flex gap-2 border-b py-1.5">
          <span className="w-20 shrink-0">{channels[network.channel]}</span>
          <span className="text-muted">{figuresText(network)}</span>
        </p>
      ))}
      {!networks.length && <p className="text-muted">Type them in, or read them from a network's CSV export.</p>}
    </section>
  );
}

function hasResults({ publications }: Post): boolean {
  return publications.some(({ results }) => Object.keys(results).length);
}

function PostResults({ report: { client_id, start_date, end_date } }: { report: Report }): ReactElement {
  const during = { publish_date_from: start_date, publish_date_to: end_date };
  const posts = useAllRecords("post", { client_id, status: "published", sort: "publish_at", ...during });
  return (
    <section aria-label="Published posts">
      <h3 className="font-semibold">Published posts</h3>
      <ShortList of={posts}>
        {(items) =>
          items.map((post) => (
            <li key={post.id} className="flex items-center gap-2 border-b py-1">
              <ChannelMarks post={post} />
              <span className="min-w-0 grow truncate">{post.name}</span>
              <Button
                variant={hasResults(post) ? "quiet" : "secondary"}
                icon={Pencil}
                onPress={() => openPublishDialog([post])}
              >
                {hasResults(post) ? "Edit results" : "Add results"}
              </Button>
            </li>
          ))
        }
      </ShortList>
      {posts.data?.length === 0 && <p className="text-muted">No post of this month is marked as published.</p>}
    </section>
  );
}

function ResultsStep(of: StepProps): ReactElement {
  return (
    <WithOutcome of={of} action="report" entity="report">
      {(report) => (
        <StepForm of={of}>
          <Networks report={report} />
          <PostResults report={report} />
        </StepForm>
      )}
    </WithOutcome>
  );
}

/** The goals, and the report as it stands. */
function MonthSoFar({ client, report }: { client: Client; report: Report }): ReactElement {
  return (
    <>
      <section aria-label="Goals">
        <h3 className="font-semibold">Goals</h3>
        {client.goals.length > 0 && <p className="text-muted text-xs">Tick a goal only once it is reached.</p>}
        <GoalList client={client} />
      </section>
      <WhenLoaded query={useReportDocument(report.id)} what="the report">
        {(document) => (
          <details>
            <summary className="font-semibold">The report so far</summary>
            <div className="pt-2">
              <ReportPreview document={document} />
            </div>
          </details>
        )}
      </WhenLoaded>
    </>
  );
}

export function ReviewResultsStep(of: StepProps): ReactElement {
  return (
    <WithOutcome of={of} action="report" entity="report">
      {(report) => (
        <StepForm of={of}>
          <MonthSoFar client={of.client} report={report} />
        </StepForm>
      )}
    </WithOutcome>
  );
}

function CommentaryStep(of: StepProps): ReactElement {
  const navigate = useNavigate();
  return (
    <WithOutcome of={of} action="report" entity="report">
      {(report) => (
        <StepForm
          of={of}
          initial={valuesOf(report, ["commentary", "next_steps"])}
          onFinished={() => navigate(entities.report.href(report.id))}
        >
          <MonthSoFar client={of.client} report={report} />
          <FormInput name="commentary" label="Commentary" hint="The client reads this." isMultiline />
          <FormInput name="next_steps" label="Plan for next month" isMultiline />
        </StepForm>
      )}
    </WithOutcome>
  );
}

export const reportingScreens = { report: MonthStep, results: ResultsStep, commentary: CommentaryStep };
