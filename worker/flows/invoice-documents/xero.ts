import { Hono } from "hono";
import { z } from "zod";
import { XeroSettings, XeroSettingsPatch } from "../../../db/model/xero";
import { xeroColumns, xeroRowsOf } from "../../../db/model/xero-rows";
import { invoices } from "../../invoices/invoices";
import { settingsEvent, shownChanges } from "../../lib/audit";
import { type Changes, join } from "../../lib/changes";
import { commit } from "../../lib/commit";
import type { AppEnv, Ctx } from "../../lib/context";
import { streamCsv } from "../../lib/csv";
import type { Query } from "../../lib/filters";
import { filterParams, list } from "../../lib/list";
import { route } from "../../lib/route";
import { defineSetting } from "../../lib/settings";

const xeroSetting = defineSetting("xero", XeroSettings);

// An invoice can have 500 lines.
const invoicesPerTrip = "200";

async function updateXeroSettings(ctx: Ctx, patch: XeroSettingsPatch): Promise<Changes<XeroSettings>> {
  const [before, changes] = await Promise.all([
    xeroSetting.read(ctx),
    xeroSetting.update(ctx, (stored) => ({ ...stored, ...patch })),
  ]);
  return join(changes, settingsEvent(ctx, "Xero", "updated", shownChanges(patch, before, { ...before, ...patch })));
}

/** Leaves out drafts, and imported invoices, which are in the books that they came from. */
function exportLines(ctx: Ctx, query: Query): Promise<Response> {
  const reading = xeroSetting.read(ctx);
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
    route({ ...managing, summary: "Get the codes of the Xero export" }, (ctx) => xeroSetting.read(ctx)),
  )
  .patch(
    "/settings",
    route({ ...managing, summary: "Edit the codes of the Xero export", json: XeroSettingsPatch }, (ctx, { json }) =>
      commit(ctx, () => updateXeroSettings(ctx, json)),
    ),
  );
