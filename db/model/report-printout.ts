// A report in words and figures, the same for its page, its PDF and its mail. No Zod here: the browser uses it too.
import type { Day } from "./days";
import { formatDuration } from "./duration";
import { resultKinds } from "./publishing";
import type { MonthTotals, ReportContent, ReportedPost } from "./report-documents";
import { networkMetrics, type ReportSection, reportSections } from "./report-vocabulary";
import { nameOfMonth } from "./retainer-months";
import { channels, type DeliverableKind, deliverableKinds, postFormats, valuesOf } from "./vocabulary";
import { counted } from "./words";

type Results = MonthTotals["results"];

export interface PrintedFigure {
  label: string;
  value: string;
  /** Last month's, if it is known. */
  before?: string;
  change?: { text: string; trend: "up" | "down" | "flat" };
}

export interface PrintedPost extends Pick<ReportedPost, "caption" | "picture"> {
  date: string;
  format: string;
  channels: { name: string; url: string | null }[];
  results: PrintedFigure[];
}

export interface ReportPrintout {
  month: string;
  period: string;
  /** Set if the month was not over when the figures were read. */
  cutOff?: string;
  /** The chosen sections that have anything to show. */
  sections: { key: ReportSection; title: string }[];
  highlights: PrintedFigure[];
  deliverables: { label: string; text: string; remark: string; percent: number }[];
  networks: { name: string; figures: PrintedFigure[] }[];
  /** Shown large. */
  leadingPosts: PrintedPost[];
  otherPosts: PrintedPost[];
  postRemark: string;
  work: { name: string; times: string }[];
  workRemark: string;
  comparison: PrintedFigure[];
  plan: string[];
  topics: { date: string; topic: string; kind: string }[];
}

const [mostHighlights, mostLeadingPosts] = [4, 6];

/** Undefined if none is known, which is not the same as zero. */
export function sumOfKnown(values: readonly (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length ? known.reduce((sum, value) => sum + value) : undefined;
}

export function addResults(all: readonly Results[]): Results {
  const sums = valuesOf(resultKinds).map((kind) => [kind, sumOfKnown(all.map((results) => results[kind]))]);
  return Object.fromEntries(sums.filter(([, sum]) => sum !== undefined));
}

export function interactionsOf({ likes, comments, shares, saves }: Results): number | undefined {
  return sumOfKnown([likes, comments, shares, saves]);
}

/** A percentage, but the difference where that would say more, as from 2 to 3 or from nothing. */
export function changeOf(now: number, before: number, locale: string): NonNullable<PrintedFigure["change"]> {
  if (now === before) return { text: "No change", trend: "flat" };
  const share = Math.abs(now - before) / before;
  const size =
    before < 100 || share < 0.001
      ? Math.abs(now - before).toLocaleString(locale)
      : share.toLocaleString(locale, { style: "percent", maximumFractionDigits: share < 0.1 ? 1 : 0 });
  return now > before ? { text: `+${size}`, trend: "up" } : { text: `–${size}`, trend: "down" };
}

type Figure = [label: string, now: number | undefined, before?: number];

function printed(figures: Figure[], locale: string): PrintedFigure[] {
  return figures.flatMap(([label, now, before]) => {
    if (now === undefined) return [];
    const compared = before !== undefined && {
      before: before.toLocaleString(locale),
      change: changeOf(now, before, locale),
    };
    return [{ label, value: now.toLocaleString(locale), ...compared }];
  });
}

/** Followers are compared only if both months have them for the same networks. */
function followersOf({ networks }: ReportContent): Figure {
  const counted = networks.filter(({ figures }) => figures.followers !== undefined);
  const [now, before] = [
    counted.map(({ figures }) => figures.followers),
    counted.map(({ previous }) => previous.followers),
  ];
  return ["Followers", sumOfKnown(now), before.includes(undefined) ? undefined : sumOfKnown(before)];
}

function monthFigures(content: ReportContent): Figure[] {
  const { totals, previous } = content;
  if (!totals) return [];
  const of = (label: string, read: (month: MonthTotals) => number | undefined): Figure => [
    label,
    read(totals),
    previous ? read(previous) : undefined,
  ];
  return [
    of("Posts published", (month) => month.post_count),
    of("Reach of posts", (month) => month.results.reach),
    of("Interactions with posts", (month) => interactionsOf(month.results)),
    followersOf(content),
    of("Views of posts", (month) => month.results.views),
    of("Clicks on posts", (month) => month.results.clicks),
    of("Tasks completed", (month) => month.task_count),
  ].filter(([, now, before]) => now || before);
}

function amountOf(kind: DeliverableKind, count: number, locale: string): string {
  return kind === "hour" ? formatDuration(count) : count.toLocaleString(locale);
}

function printedDeliverables({ deliverables, locale }: ReportContent): ReportPrintout["deliverables"] {
  return deliverables.map(({ kind, promised, carried_over, delivered }) => {
    const amount = (count: number): string => amountOf(kind, count, locale);
    const owed = promised + carried_over;
    const standing =
      delivered === owed
        ? "Complete"
        : delivered > owed
          ? `${amount(delivered - owed)} extra`
          : `${amount(owed - delivered)} open`;
    return {
      label: deliverableKinds[kind],
      text: owed ? `${amount(delivered)} of ${amount(owed)}` : amount(delivered),
      remark: carried_over ? `${standing} · includes ${amount(carried_over)} carried over` : standing,
      percent: owed ? Math.min(100, Math.floor((100 * delivered) / owed)) : 100,
    };
  });
}

function planOf({ next, locale }: ReportContent): string[] {
  const promised = next.promised.map(({ kind, quantity }) =>
    kind === "hour"
      ? `${formatDuration(quantity)} of work`
      : counted(quantity, kind, deliverableKinds[kind].toLowerCase(), locale),
  );
  return promised.length || !next.post_count
    ? promised
    : [`${counted(next.post_count, "post", "posts", locale)} planned so far`];
}

export function reportPrintout(content: ReportContent): ReportPrintout {
  const { locale, totals, start_date, end_date, as_of } = content;
  const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
  const [long, short] = [format({ dateStyle: "medium" }), format({ month: "short", day: "numeric" })];
  const shortDay = (day: Day): string => short.format(new Date(day));
  const figures = printed(monthFigures(content), locale);
  const posts = content.posts.map(({ date, format, results, ...post }) => ({
    ...post,
    date: shortDay(date),
    format: postFormats[format],
    channels: post.channels.map(({ channel, url }) => ({ name: channels[channel], url })),
    results: printed(
      valuesOf(resultKinds).map((kind) => [resultKinds[kind], results[kind]]),
      locale,
    ),
  }));
  const leadingPosts = posts.filter(({ picture }) => picture).slice(0, mostLeadingPosts);
  const against = content.previous ? ", against all of last month" : "";
  const unshownPosts = (totals?.post_count ?? 0) - posts.length;
  const unshownTasks = (totals?.task_count ?? 0) - content.work.reduce((sum, { count }) => sum + count, 0);
  const parts = {
    highlights: figures.slice(0, mostHighlights),
    deliverables: printedDeliverables(content),
    networks: content.networks.map(({ channel, figures, previous }) => ({
      name: channels[channel],
      figures: printed(
        valuesOf(networkMetrics).map((metric) => [networkMetrics[metric], figures[metric], previous[metric]]),
        locale,
      ),
    })),
    work: content.work.map(({ name, count }) => ({
      name,
      times: count > 1 ? `× ${count.toLocaleString(locale)}` : "",
    })),
    comparison: figures.filter(({ change }) => change),
    plan: planOf(content),
    topics: content.next.topics.map(({ date, topic, format, channel }) => ({
      date: shortDay(date),
      topic,
      kind: `${channels[channel]} ${postFormats[format].toLowerCase()}`,
    })),
  };
  const shown: Record<ReportSection, string | unknown[]> = {
    ...parts,
    posts,
    commentary: content.commentary.trim(),
    next_month: content.next_steps.trim() || [...parts.plan, ...parts.topics],
  };
  return {
    ...parts,
    month: nameOfMonth(start_date),
    period: `${long.format(new Date(start_date))} – ${long.format(new Date(end_date))}`,
    cutOff: as_of <= end_date ? `Figures as of ${long.format(new Date(as_of))}${against}` : undefined,
    sections: content.sections.filter((key) => shown[key].length).map((key) => ({ key, title: reportSections[key] })),
    leadingPosts,
    otherPosts: posts.filter((post) => !leadingPosts.includes(post)),
    postRemark: unshownPosts > 0 ? `And ${counted(unshownPosts, "more post", "more posts", locale)}.` : "",
    workRemark: unshownTasks > 0 ? `And ${counted(unshownTasks, "more task", "more tasks", locale)}.` : "",
  };
}

export function figureText({ label, value, before, change }: PrintedFigure): string {
  return `${label}: ${value}${change ? ` (last month ${before}; ${change.text})` : ""}`;
}

export function reportPdfName({ client_name, start_date }: Pick<ReportContent, "client_name" | "start_date">): string {
  const name = `Report ${client_name.normalize("NFKD").replace(/\p{M}/gu, "")} ${start_date.slice(0, 7)}`;
  return `${name.replace(/\W+/g, "-")}.pdf`;
}
