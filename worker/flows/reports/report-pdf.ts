import { and, isNull } from "drizzle-orm";
import { html } from "hono/html";
import type { ReportDocument } from "../../../db/model/report-documents";
import {
  type PrintedFigure,
  type PrintedPost,
  type ReportPrintout,
  reportPrintout,
} from "../../../db/model/report-printout";
import type { ReportSection } from "../../../db/model/report-vocabulary";
import { files } from "../../../db/schema/collaboration";
import { thumbnailOf } from "../../collaboration/serve-file";
import type { BaseCtx } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { type Markup, paperOf, renderPdf } from "../../lib/pdf";
import { unprintableIn } from "../../lib/pdf-fonts";
import { pictureTypeOf, readPicture } from "../../lib/pictures";
import { pageMargin } from "../invoice-documents/invoice-style";
import { reportCss } from "./report-style";

type Images = Record<string, ArrayBuffer>;

/** A mail with the PDF must stay under 5 MB, and an image without a thumbnail is decoded whole. */
const [pictureBudget, largestPicture] = [2_500_000, 500_000];

/** Those of the leading posts first, for as long as the budget lasts. */
async function readPictures(ctx: BaseCtx, posts: PrintedPost[]): Promise<Images> {
  const ids = posts.flatMap(({ picture }) => picture?.file_id ?? []);
  if (!ids.length) return {};
  const rows = await ctx.read(
    ctx.db
      .select()
      .from(files)
      .where(and(isAmong(files.id, ids), isNull(files.deleted_at))),
  );
  let left = pictureBudget;
  const chosen = rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((file) => ({ id: file.id, ...thumbnailOf(file) }))
    .filter(({ size }) => {
      const fits = size <= Math.min(left, largestPicture);
      if (fits) left -= size;
      return fits;
    });
  const images: Images = {};
  await Promise.all(
    chosen.map(async ({ id, storage_key }) => {
      const bytes = await (await ctx.env.FILES.get(storage_key))?.arrayBuffer();
      if (bytes && pictureTypeOf(new Uint8Array(bytes))) images[id] = bytes;
    }),
  );
  return images;
}

function inRowsOf<Item>(size: number, items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, row) => items.slice(row * size, (row + 1) * size));
}

function figure({ label, value, change }: PrintedFigure, size: "big" | "medium"): Markup {
  return html`<p class="muted small">${label}</p>
    <p class="${value.length > 9 ? "medium" : size}">${value}</p>
    ${change && html`<p class="small ${change.trend}">${change.text}${size === "big" ? " on last month" : ""}</p>`}`;
}

function paragraphs(text: string): Markup[] {
  return text
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => html`<p class="text">${paragraph.trim()}</p>`);
}

function postText({ date, format, channels, caption }: PrintedPost): Markup {
  const places = channels.map(
    ({ name, url }) => html` · ${url ? html`<a href="${new URL(url).href}">${name}</a>` : name}`,
  );
  return html`<p class="muted small">${date} · ${format}${places}</p><p>${caption}</p>`;
}

function resultText({ results }: PrintedPost): string {
  return results.map(({ label, value }) => `${value}\u00a0${label.toLowerCase()}`).join(" · ");
}

function postBlocks({ leadingPosts, otherPosts, postRemark }: ReportPrintout, images: Images): Markup[] {
  const imageOf = ({ picture }: PrintedPost): Markup | undefined =>
    picture && picture.file_id in images ? html`<img src="${picture.file_id}" alt="${picture.alt}" />` : undefined;
  const card = (post: PrintedPost): Markup =>
    html`<div>${imageOf(post)}${postText(post)}<p class="small strong">${resultText(post)}</p></div>`;
  const row = (post: PrintedPost): Markup => html`<div class="row whole">
    ${imageOf(post)}<div class="grow">${postText(post)}</div><p class="results small strong">${resultText(post)}</p>
  </div>`;
  return [
    ...inRowsOf(3, leadingPosts.filter(imageOf)).map(
      (posts) => html`<div class="cards whole">${posts.map(card)}</div>`,
    ),
    ...[...leadingPosts.filter((post) => !imageOf(post)), ...otherPosts].map(row),
    ...(postRemark ? [html`<p class="more">${postRemark}</p>`] : []),
  ];
}

function comparisonRow(label: string, before = "", now = "", change = "", trend = ""): Markup {
  return html`<div class="row">
    <p class="grow">${label}</p><p class="cell muted">${before}</p><p class="cell strong">${now}</p><p class="cell ${trend}">${change}</p>
  </div>`;
}

/** A page can break between the blocks of a section. */
function blocksOf(document: ReportDocument, printout: ReportPrintout, images: Images): Record<ReportSection, Markup[]> {
  const workLine = (line?: ReportPrintout["work"][number]): Markup =>
    line
      ? html`<div class="row grow"><p class="grow">${line.name}</p><p class="muted">${line.times}</p></div>`
      : html`<div class="grow"></div>`;
  return {
    highlights: [
      html`<div class="tiles">${printout.highlights.map((one) => html`<div class="tile">${figure(one, "big")}</div>`)}</div>`,
    ],
    commentary: paragraphs(document.commentary),
    deliverables: printout.deliverables.map(
      ({ label, text, remark, percent }) => html`<div class="row whole">
        <p class="label">${label}</p>
        <div class="grow track"><div class="bar ${percent === 100 ? "full" : ""}" style="width: ${percent}%"></div></div>
        <p class="cell strong">${text}</p><p class="remark muted small">${remark}</p>
      </div>`,
    ),
    networks: printout.networks.map(
      ({ name, figures }) => html`<div class="network whole">
        <h3>${name}</h3><div class="metrics">${figures.map((one) => html`<div>${figure(one, "medium")}</div>`)}</div>
      </div>`,
    ),
    posts: postBlocks(printout, images),
    work: [
      ...inRowsOf(2, printout.work).map(
        ([left, right]) => html`<div class="pair whole">${workLine(left)}${workLine(right)}</div>`,
      ),
      ...(printout.workRemark ? [html`<p class="more">${printout.workRemark}</p>`] : []),
    ],
    comparison: [
      html`<div class="muted small">${comparisonRow("", "Last month", "This month", "Change")}</div>
        ${printout.comparison.map(({ label, before, value, change }) => comparisonRow(label, before, value, change?.text, change?.trend))}`,
    ],
    next_month: [
      ...paragraphs(document.next_steps),
      ...(printout.plan.length
        ? [html`<div class="chips">${printout.plan.map((item) => html`<p>${item}</p>`)}</div>`]
        : []),
      ...printout.topics.map(
        ({ date, topic, kind }) =>
          html`<div class="row whole"><p class="day">${date}</p><p class="grow">${topic}</p><p class="muted">${kind}</p></div>`,
      ),
    ],
  };
}

/** Captions are full of emoji, which the fonts lack. Leaving them out reads better than a row of marks. */
function withoutEmoji(document: ReportDocument): ReportDocument {
  const emoji = /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u20e3/gu;
  return JSON.parse(JSON.stringify(document).replace(emoji, ""));
}

export async function reportPdf(ctx: BaseCtx, given: ReportDocument): Promise<Uint8Array> {
  // A locale that writes figures or days in a script without a font gives way to English.
  const sample = reportPrintout(given).period + (1_234_567).toLocaleString(given.locale);
  const locale = (await unprintableIn(ctx.env, sample)).length ? "en-GB" : given.locale;
  const document = withoutEmoji({ ...given, locale });
  const printout = reportPrintout(document);
  const { agency_name, client_name, logo_id } = document;
  const [pictures, logo] = await Promise.all([
    readPictures(ctx, [...printout.leadingPosts, ...printout.otherPosts]),
    logo_id ? readPicture(ctx, logo_id) : undefined,
  ]);
  const blocks = blocksOf(document, printout, pictures);
  const sections = printout.sections.map(({ key, title }) => {
    const [first, ...others] = blocks[key];
    return html`<div class="whole"><h2>${title}</h2>${first}</div>${others}`;
  });
  return renderPdf(ctx.env, {
    title: document.name,
    author: agency_name,
    size: paperOf(given.locale),
    margin: pageMargin,
    css: reportCss,
    body: html`<main>
      <header>
        <div class="brand">${logo ? html`<img src="logo" alt="${agency_name}" />` : html`<p>${agency_name}</p>`}</div>
        <p class="kicker">Monthly report · ${printout.month}</p>
        <h1>${client_name}</h1>
        <p class="period">${[printout.period, printout.cutOff].filter(Boolean).join(" · ")}</p>
      </header>
      ${sections}
    </main>`,
    footer: html`<footer>
      <p class="grow">Prepared by ${agency_name} for ${client_name}</p>
      <p>${printout.month} · Page <span class="pageNumber"></span> of <span class="totalPages"></span></p>
    </footer>`,
    images: { ...pictures, ...(logo && { logo }) },
  });
}
