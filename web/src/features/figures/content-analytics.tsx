import type { ReactElement } from "react";
import type { ContentFigureName, PostFigures } from "../../../../db/model/content-figures";
import type { Behind } from "../../../../db/model/figure-links";
import type { Period } from "../../../../db/model/periods";
import { useToday } from "../../data/me";
import { Chart } from "../../kit/charts/chart";
import { ChoiceBar, usePeriod } from "../../kit/charts/choices";
import { type Measure, numberOf } from "../../kit/charts/measures";
import { ReportSection, Sections } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { Tile, Tiles } from "../../kit/charts/tiles";
import { type Report, useReport } from "../../kit/charts/use-report";
import { PageBody } from "../../kit/page";
import { counted } from "../../ui/format";
import { type PostLine, postMeasures, totalOf } from "./post-measures";
import { byMonth, everyMonth } from "./use-figures";

type Row = PostLine & PostFigures;

function usePostFigures(name: ContentFigureName, period: Period): Report<Row> {
  return useReport(`/figures/${name}`, ["post", "client", "content_plan"], { ...period });
}

const noPosts = "No post is planned for this period.";

function Headlines({ period, name }: { period: Period; name: string }): ReactElement {
  const rows = usePostFigures("posts-by-month", period).query.data?.items;
  const total = totalOf(rows ?? []);
  const { planned, published, share, due, wait, roundsEach } = postMeasures(period);
  const textOf = (measure: Measure<PostLine>): string => {
    const value = numberOf(measure, total);
    return value === null ? "–" : measure.unit.format(value);
  };
  const tile = (measure: Measure<PostLine>, note: string): ReactElement => (
    <Tile
      label={measure.label}
      value={rows && textOf(measure)}
      note={note}
      behind={measure.behind?.(total) as Behind}
    />
  );
  return (
    <Tiles label="Posts in the period">
      {tile(planned, name)}
      {tile(published, total.planned_count ? `${textOf(share)} of those planned` : name)}
      {tile(due, "Past their time, not published")}
      {tile(
        wait,
        total.approved_count ? `Average of ${counted(total.approved_count, "approved post")}` : "None approved",
      )}
      {tile(
        roundsEach,
        total.reviewed_count
          ? `Average of ${counted(total.reviewed_count, "post")} sent to clients`
          : "None sent to clients",
      )}
    </Tiles>
  );
}

function Months({ period }: { period: Period }): ReactElement {
  const report = usePostFigures("posts-by-month", period);
  const today = useToday();
  const { planned, published, share, due, approved, wait, reviewed, rounds, roundsEach } = postMeasures(period);
  const chart =
    (field: keyof PostFigures, series: Measure<PostLine>[], measures: Measure<PostLine>[]) =>
    ({ items }: { items: Row[] }): ReactElement | false =>
      items.some((row) => row[field]) && (
        <Chart<PostLine>
          kind="bars"
          {...{ series, measures, ...byMonth }}
          rows={everyMonth(items, period, today)}
          total={totalOf(items)}
        />
      );
  return (
    <>
      <ReportSection
        isWide
        title="Planned and published"
        text="Posts by the month they are planned for, in their client's time zone. A post counts once, whatever its channels; one without a date does not count."
        report={report}
        empty={noPosts}
      >
        {chart("planned_count", [planned, published], [planned, published, share, due])}
      </ReportSection>
      <ReportSection
        title="Time to approval"
        text="The average days from the first request to the approval, with any changes in between."
        report={report}
        empty="No client has approved a post of this period."
      >
        {chart("approved_count", [wait], [approved, wait])}
      </ReportSection>
      <ReportSection
        title="Rounds of changes"
        text="How often a client asked for changes, on average for each post that they were sent."
        report={report}
        empty="No post of this period was sent to a client."
      >
        {chart("reviewed_count", [roundsEach], [reviewed, rounds, roundsEach])}
      </ReportSection>
    </>
  );
}

const groups = {
  client: { by: "Client", nameOf: (row: PostLine) => row.client_name ?? "" },
  plan: { by: "Plan", nameOf: (row: PostLine) => `${row.client_name} · ${row.plan_name ?? "No plan"}` },
};

function PostsBy({ group, period }: { group: keyof typeof groups; period: Period }): ReactElement {
  const { planned, published, share, due, wait, rounds, roundsEach } = postMeasures(period);
  return (
    <ReportSection
      isWide
      title={`By ${group}`}
      text="The posts that are planned for the period. The bar is their number."
      report={usePostFigures(`posts-by-${group}`, period)}
      empty={noPosts}
    >
      {({ items }) =>
        items.length > 0 && (
          <FigureTable<PostLine>
            {...groups[group]}
            rows={items}
            bar={planned}
            measures={[planned, published, share, due, wait, rounds, roundsEach]}
            total={totalOf(items)}
            shortened={10}
          />
        )
      }
    </ReportSection>
  );
}

export function ContentAnalytics(): ReactElement {
  const { period, name, picker } = usePeriod("12-months");
  return (
    <>
      <ChoiceBar>{picker}</ChoiceBar>
      <PageBody>
        <Headlines period={period} name={name} />
        <Sections>
          <Months period={period} />
          <PostsBy group="client" period={period} />
          <PostsBy group="plan" period={period} />
        </Sections>
      </PageBody>
    </>
  );
}
