import { Hono } from "hono";
import { z } from "zod";
import { XeroSettings, XeroSettingsPatch } from "../../../db/model/xero";
import { xeroColumns, xeroRowsOf } from "../../../db/model/xero-rows";
import { invoices } from "../../invoices/invoices";
import { settingsEvent, shownChanges } from "../../lib/audit";
import { answering, type Changes, join } from "../../lib/changes";
import { commit } from "../../lib/commit";
import type { AppEnv, Ctx } from "../../lib/context";
import { streamCsv } from "../../lib/csv";
import type { Query } from "../../lib/filters";
import { filterParams, list } from "../../lib/list";
import { route } from "../../lib/route";
import { defineSetting } from "../../lib/settings";

const xeroSetting = defineSetting("xero", XeroSettings.partial({ date_order: true }));

/** In the wrong order, Xero would take the 5th of January for the 1st of May without a word. */
async function readXeroSettings(ctx: Ctx): Promise<XeroSettings> {
  const stored = await xeroSetting.read(ctx);
  const [first] = new Intl.DateTimeFormat(ctx.workspace.locale).formatToParts(0);
  return { ...stored, date_order: stored.date_order ?? (first?.type === "month" ? "mdy" : "dmy") };
}

// An invoice can have 500 lines.
const invoicesPerTrip = "200";

async function updateXeroSettings(ctx: Ctx, patch: XeroSettingsPatch): Promise<Changes<XeroSettings>> {
  const [before, changes] = await Promise.all([
    readXeroSettings(ctx),
    xeroSetting.update(ctx, (stored) => ({ ...stored, ...patch })),
  ]);
  const after = { ...before, ...patch };
  return join(answering(after, changes), settingsEvent(ctx, "Xero", "updated", shownChanges(patch, before, after)));
}

/** Leaves out drafts, and imported invoices, which are in the books that they came from. */
function exportLines(ctx: Ctx, query: Query): Promise<Response> {
  const reading = readXeroSettings(ctx);
  return streamCsv({
    name: "xero-invoices",
    fields: [...xeroColumns],
    readPage: async ({ cursor }) => {
      const [settings, page] = await Promise.all([
        reading,
        list(ctx, invoices, { ...query, sort: "issue_date", limit: invoicesPerTrip, cursor }),
      ]);
      const items = page.items.flatMap(({ parties, ...invoice }) =>
        parties && !invoice.is_imported ? xeroRowsOf({ ...invoice, parties }, settings) : [],
      );
      return { items, next_cursor: page.next_cursor };
    },
  });
}

const managing = { needs: "billing_settings.manage", answers: XeroSettings } as const;

export const xeroRoutes = new Hono<AppEnv>()
  .get(
    "/invoice-lines",
    route(
      {
        summary: "Export the lines of issued invoices and credit notes, as a CSV file that Xero imports",
        needs: "invoice.read",
        query: z.strictObject(filterParams(invoices)).partial(),
      },
      (ctx, { query }) => exportLines(ctx, query),
    ),
  )
  .get(
    "/settings",
    route({ ...managing, summary: "Get the codes of the Xero export" }, (ctx) => readXeroSettings(ctx)),
  )
  .patch(
    "/settings",
    route({ ...managing, summary: "Edit the codes of the Xero export", json: XeroSettingsPatch }, (ctx, { json }) =>
      commit(ctx, () => updateXeroSettings(ctx, json)),
    ),
  );
