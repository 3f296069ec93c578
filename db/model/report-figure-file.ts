// The networks' figures, from a file that has a row for each network, or for each day.
import { z } from "zod";
import type { Day } from "./days";
import { spelledDay } from "./import/dates";
import type { Field, Form, Row } from "./import/fields";
import { day } from "./import/figure-kinds";
import { magnitudeOfHeader } from "./import/header-units";
import { spelledNumber } from "./import/numbers";
import { type OpenQuestion, type ReadFile, readFile } from "./import/read-file";
import { type Cell, excerpt, textOf, unreadable } from "./import/sheet";
import { text } from "./import/text-kinds";
import { chooser } from "./import/words";
import { monthOf } from "./periods";
import { largestResult, parseResult } from "./publishing";
import type { FigureFileQuery, FileFigures } from "./report-documents";
import { sumOfKnown } from "./report-printout";
import { type NetworkMetric, networkMetrics } from "./report-vocabulary";
import type { NetworkFigures } from "./reports";
import { type Channel, channels, valuesOf } from "./vocabulary";

/** A count has no decimals, so "1.234" and "1,234" can only be the same number. */
function countOf(cell: Cell): number | undefined {
  const { readings, unit } = spelledNumber(cell);
  const plain = typeof cell === "string" ? parseResult(cell) : null;
  const spelled = unit ? [] : Object.values(readings).map(Number);
  return [plain ?? [], spelled].flat().find((count) => Number.isInteger(count) && count >= 0 && count <= largestResult);
}

/** "Views (organic)" and "Reach %" are not the figure, and "Reach (k)" is refused where it is read. */
function isWhole(_samples: string[], header: string): boolean {
  const { rest } = magnitudeOfHeader(header);
  return !/[%([]|\d/.test(rest.replace(/[([]\s*(in|total|all|gesamt|insgesamt|count|number|n|#)?\s*[)\]]/i, ""));
}

function figure(label: string, words: string): Field<number> {
  const read: Field<number>["read"] = (cell, { header }) => {
    const { magnitude } = magnitudeOfHeader(header);
    if (magnitude) return { problem: `counts in ${magnitude}; give the whole number` };
    const value = countOf(cell);
    return value === undefined ? { problem: "is no whole number of zero or more" } : { value };
  };
  return { kind: "number", label, words, fits: isWhole, read };
}

const month: Field<string> = {
  kind: "text",
  label: "Month",
  words: "month, period, monat, zeitraum, mois, période, mes, mese, maand",
  read: (cell, { timeZone, thisYear }) => {
    const given = textOf(cell).replace(/^(\d{4})[-/.](\d\d?)$/, "$2/$1");
    const [asMonth, asDay] = [/^\d\d?\D+\d{4}$/.test(given) ? `1/${given}` : `1 ${given}`, cell].map((spelled) =>
      spelledDay(spelled, { timeZone, latestYear: thisYear + 1 }),
    );
    const found = asMonth?.dmy ?? (asDay?.dmy === asDay?.mdy ? asDay?.dmy : undefined);
    return found ? { value: monthOf(found) } : { problem: "is no month such as 2027-04" };
  },
};

const reactions = ["likes", "comments", "shares", "saves"] as const;

const fields = {
  channel: text(
    "Network",
    "network, channel, platform, social network, netzwerk, kanal, plattform, réseau, plateforme, red, red social, plataforma, canal",
    z.string(),
  ),
  date: day("Date", "date, day, datum, tag, jour, fecha, día, data, dag"),
  month,
  followers: figure(
    "Followers",
    "followers, total followers, follower, follower count, fans, subscribers, total subscribers, abonnenten, abonnés, seguidores, volgers",
  ),
  reach: figure(
    "Reach",
    "reach, total reach, accounts reached, reached audience, reichweite, couverture, portée, alcance, copertura, bereik",
  ),
  views: figure(
    "Views",
    "views, total views, video views, impressions, total impressions, aufrufe, impressionen, vues, visualizaciones, impresiones, visualizzazioni, weergaven",
  ),
  interactions: figure(
    "Interactions",
    "interactions, total interactions, content interactions, engagements, total engagements, interaktionen, interacciones, interazioni, interacties",
  ),
  profile_visits: figure(
    "Profile visits",
    "profile visits, profile views, page views, page visits, visits, profilaufrufe, profilbesuche, visites du profil, visitas al perfil",
  ),
  clicks: figure(
    "Link clicks",
    "link clicks, clicks, total clicks, website clicks, url clicks, link-klicks, klicks, clics",
  ),
  likes: figure("Likes", "likes, reactions"),
  comments: figure("Comments", "comments, replies, kommentare, commentaires, comentarios"),
  shares: figure("Shares", "shares, reposts, retweets, partages"),
  saves: figure("Saves", "saves, bookmarks"),
};
type FigureRow = Row<typeof fields>;

const form: Form = {
  subjects: [],
  fields,
  shape: { shape: {} },
  namedBy: [...valuesOf(networkMetrics), ...reactions],
  isStrict: true,
  hasNoNotes: true,
  identify: ({ row }) => ({ key: String(row), strength: "likely" }),
};

const channelNamed = chooser<Channel>({
  instagram: "ig, insta",
  tiktok: "tik tok",
  x: "twitter, x twitter, twitter x, x formerly twitter",
  linkedin: "linked in",
  facebook: "fb, facebook page",
  youtube: "yt, you tube",
});

/** The file was understood, but needs one of the query's further parameters. */
export interface FigureQuestion {
  parameter: "channel" | "date_order";
  message: string;
}

function addUp(channel: Channel, rows: FigureRow[]): NetworkFigures {
  const seen = new Map<Day | null | undefined, number>();
  for (const { row, values } of rows) {
    const earlier = seen.get(values.date);
    if (earlier)
      throw unreadable(
        `Rows ${earlier} and ${row} are both for ${channels[channel]}${values.date ? ` on ${values.date}` : ""}. Give each network one row, or one for each day with its date.`,
      );
    seen.set(values.date, row);
  }
  const days = rows.map(({ values }) => values).sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  const sum = (...names: (NetworkMetric | (typeof reactions)[number])[]): number | undefined =>
    sumOfKnown(days.flatMap((values) => names.map((name) => values[name] ?? undefined)));
  const figures = {
    ...Object.fromEntries(valuesOf(networkMetrics).map((metric) => [metric, sum(metric)])),
    followers: days.findLast(({ followers }) => typeof followers === "number")?.followers ?? undefined,
    interactions: sum("interactions") ?? sum(...reactions),
  };
  const known = Object.entries(figures).filter(([, value]) => value !== undefined);
  if (known.some(([, value]) => Number(value) > largestResult))
    throw unreadable(`A figure of ${channels[channel]} adds up to more than a trillion.`);
  return { channel, figures: Object.fromEntries(known) };
}

function dayNote(channel: Channel, rows: FigureRow[]): string {
  const daysWith = (metric: NetworkMetric): number =>
    rows.filter(({ values }) => typeof values[metric] === "number").length;
  const patchy = valuesOf(networkMetrics).filter((metric) => daysWith(metric) && daysWith(metric) < rows.length);
  if (rows.length === 1) return `${channels[channel]}: only ${rows[0]?.values.date} has a row.`;
  return [
    `${channels[channel]}: ${rows.length} days are added up.`,
    ...(daysWith("followers") ? ["Followers are those of the last day."] : []),
    ...(daysWith("reach") ? ["Reach counts a person once for each day."] : []),
    ...patchy.map((metric) => `${networkMetrics[metric]}: only ${daysWith(metric)} of them have a figure.`),
  ].join(" ");
}

function columnNotes({ layout }: ReadFile): string[] {
  const quoted = (names: string[]): string => names.map((name) => `“${name}”`).join(", ");
  const headersOf = (wanted: readonly string[]): string[] =>
    layout.columns.filter(({ field, samples }) => wanted.includes(field) && samples.length).map(({ header }) => header);
  const renamed = valuesOf(networkMetrics).flatMap((metric) =>
    headersOf([metric])
      .filter((header) => header.toLowerCase() !== networkMetrics[metric].toLowerCase())
      .map((header) => `“${header}” is read as ${networkMetrics[metric].toLowerCase()}.`),
  );
  const isAddedUp = !headersOf(["interactions"]).length && headersOf(reactions).length > 0;
  const unused = headersOf(isAddedUp ? ["ignore"] : ["ignore", ...reactions]);
  return [
    ...renamed,
    ...(isAddedUp ? [`Interactions are the sum of ${quoted(headersOf(reactions))}.`] : []),
    ...(unused.length ? [`Not used: ${quoted(unused)}.`] : []),
  ];
}

function questionOf({ question }: OpenQuestion): FigureQuestion {
  if (!question)
    throw unreadable(`No column of figures was found. Name them ${Object.values(networkMetrics).join(", ")}.`);
  const readings = question.choices.map(({ reading }) => reading).join(" or ");
  const message = `“${question.value}” in row ${question.row} could be ${readings}. Say which comes first in a date.`;
  return { parameter: "date_order", message };
}

/** One unreadable cell refuses the file, since a sum without it would be wrong. Throws a `FileError`. */
export function readFigureFile(
  bytes: Uint8Array,
  query: FigureFileQuery,
  timeZone: string,
): FileFigures | FigureQuestion {
  const { from, to, date_order } = query;
  const file = readFile(form, bytes, { timeZone, date_order, thisYear: Number(from.slice(0, 4)), currency: "USD" });
  if ("code" in file) return questionOf(file);
  const has = (name: string): boolean => file.layout.columns.some(({ field }) => field === name);
  if (!has("channel") && !query.channel)
    return { parameter: "channel", message: "The file has no column that names the network. Say which it is for." };

  const notes = new Set(columnNotes(file));
  const byChannel = new Map<Channel, FigureRow[]>();
  let outside = 0;
  for (const row of file.rows() as Iterable<FigureRow>) {
    const { values } = row;
    if (row.isRefused)
      throw unreadable(`Row ${row.row}: ${row.problems.join(" ").replaceAll(" The row is skipped.", "")}`);
    for (const problem of row.problems) notes.add(problem);
    if (!Object.values(values).some((value) => typeof value === "number")) continue;
    const lacking = (["channel", "date", "month"] as const).find((name) => has(name) && !values[name]);
    if (lacking) throw unreadable(`Row ${row.row} has no ${fields[lacking].label.toLowerCase()}.`);
    const channel = values.channel
      ? channelNamed(values.channel)
      : query.channel && { value: query.channel, isExact: true };
    const isInside = values.date
      ? values.date >= from && values.date <= to
      : (values.month ?? monthOf(from)) === monthOf(from);
    if (!channel?.isExact)
      notes.add(`“${excerpt(values.channel ?? "")}” is no network that Revel knows, and is left out.`);
    else if (!isInside) outside++;
    else byChannel.set(channel.value, [...(byChannel.get(channel.value) ?? []), row]);
    if (notes.size > 50 || (byChannel.get(channel?.value ?? "x")?.length ?? 0) > 400)
      throw unreadable("The file has more rows than one for each network and day.");
  }
  if (!byChannel.size)
    throw unreadable(
      outside
        ? `No row is dated from ${from} to ${to}.`
        : `No row has figures of ${Object.values(channels).join(", ")}.`,
    );
  if (outside) notes.add(`${outside} ${outside === 1 ? "row is" : "rows are"} outside ${from} to ${to}, and left out.`);
  const networks = [...byChannel].map(([channel, rows]) => addUp(channel, rows));
  const ofDays = has("date") ? [...byChannel].map(([channel, rows]) => dayNote(channel, rows)) : [];
  return { networks, notes: [...notes, ...ofDays] };
}
