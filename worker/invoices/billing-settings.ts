import { sql } from "drizzle-orm";
import { BillingSettings, type BillingSettingsPatch } from "../../db/model/billing-settings";
import { fieldOf } from "../../db/model/entities";
import { formatNumber } from "../../db/model/invoice-numbers";
import { invoiceKinds, valuesOf } from "../../db/model/vocabulary";
import { columnsOf } from "../../db/schema/entity-tables";
import { invoices, billingSettings as table } from "../../db/schema/invoices";
import { shownChanges } from "../lib/audit";
import { answering, type Changes, type Guard } from "../lib/changes";
import { type BaseCtx, type Ctx, today } from "../lib/context";
import type { Statement } from "../lib/database";
import { differing } from "../lib/drafts";
import { invalid } from "../lib/problems";
import { refuseStale } from "../lib/records";
import { defaultsOf, insertRows } from "../lib/rows";

export async function readBillingSettings(ctx: BaseCtx): Promise<BillingSettings> {
  const [stored] = await ctx.read(ctx.db.select().from(table));
  return BillingSettings.parse(stored ?? defaultsOf(table));
}

/** A workspace has no row until something needs one. */
export function ensureSettingsRow(ctx: BaseCtx): Statement[] {
  return insertRows(ctx, table, [{}], { skipExisting: true });
}

export function settingsStillAre(seen: BillingSettings, fields: readonly string[]): Guard {
  const same = Object.values(columnsOf(table))
    .filter(({ name }) => fields.includes(name))
    .map((column) => sql`${column} is ${sql.param(fieldOf(seen, column.name), column)}`);
  return {
    name: "billing_settings_unchanged",
    holds: sql`not exists (select 1 from ${table} where not (${sql.join(same, sql` and `)}))`,
  };
}

function nextNumbersAreFree(ctx: Ctx, after: BillingSettings, changed: string[]): Guard[] {
  return valuesOf(invoiceKinds).flatMap((kind) => {
    const [format, next] = [`${kind}_number_format`, `next_${kind}_number`] as const;
    if (!changed.includes(format) && !changed.includes(next)) return [];
    const number = formatNumber(after[format], after[next], today(ctx));
    return {
      name: "next_number_is_free",
      holds: sql`not exists (select 1 from ${invoices} where ${invoices.number} = ${number})`,
      problem: invalid({ [changed.includes(next) ? next : format]: `The number ${number} has been used already.` }),
    };
  });
}

export async function updateBillingSettings(
  ctx: Ctx,
  { expected, ...wanted }: BillingSettingsPatch & { logo_id?: string | null },
): Promise<Changes<BillingSettings>> {
  const before = await readBillingSettings(ctx);
  const subject = { id: ctx.workspace.id, name: "Billing settings" };
  refuseStale({ entity: "workspace" }, { ...before, ...subject }, { ...wanted, expected, id: subject.id });
  const values = differing<BillingSettings>(before, wanted);
  const changed = Object.keys(values);
  if (!changed.length) return answering(before);
  const after = { ...before, ...values };
  if (after.invoice_number_format === after.credit_note_number_format) {
    const field = "invoice_number_format" in values ? "invoice_number_format" : "credit_note_number_format";
    throw invalid({ [field]: "Invoices and credit notes need different formats." });
  }
  return answering(after, {
    guards: [settingsStillAre(before, changed), ...nextNumbersAreFree(ctx, after, changed)],
    statements: [...ensureSettingsRow(ctx), ctx.db.update(table).set(values)],
    // Only the audit log shows a workspace's events.
    occurrences: [
      {
        subject: { ...subject, entity: "workspace", client_id: null, project_id: null },
        action: "updated",
        changes: shownChanges(values, before, after),
      },
    ],
  });
}
