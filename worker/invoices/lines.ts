import type { InvoiceLine, Tax } from "../../db/model/invoice-lines";
import type { NewLine } from "../../db/model/invoices";
import { servicePackages } from "../../db/schema/services";
import type { ClaimingLine, Claims } from "../lib/billables";
import type { Ctx } from "../lib/context";
import { isAmong } from "../lib/database";
import { newId } from "../lib/drafts";
import { invalid } from "../lib/problems";
import { type BilledClient, type BilledClients, readBilledClients } from "./billed-clients";

/** Only a verb can make a line claim rows: the API's lines have no such field. */
export type LineInput = NewLine & { claims?: Claims };

export interface Mentioned {
  clients: BilledClients;
  packageIds: ReadonlySet<string>;
}

/** The clients and packages that invoices and their lines name. */
export async function readMentioned(
  ctx: Ctx,
  inputs: readonly { client_id?: string; lines?: readonly LineInput[] }[],
  unsaved?: readonly BilledClient[],
): Promise<Mentioned> {
  const lines = inputs.flatMap((input) => input.lines ?? []);
  const clientIds = [...inputs, ...lines].flatMap(({ client_id }) => client_id ?? []);
  const packageIds = [...new Set(lines.flatMap(({ package_id }) => package_id ?? []))];
  const [clients, packages] = await Promise.all([
    readBilledClients(ctx, clientIds, unsaved),
    packageIds.length
      ? ctx.read(
          ctx.db
            .select({ id: servicePackages.id })
            .from(servicePackages)
            .where(isAmong(servicePackages.id, packageIds)),
        )
      : [],
  ]);
  return { clients, packageIds: new Set(packages.map(({ id }) => id)) };
}

interface LineDefaults {
  client_id: string;
  taxes: Tax[];
  /** A line with the id of one of these keeps the fields that it leaves out. */
  earlier?: readonly InvoiceLine[];
}

/** Whole lines, but for their amounts, which the invoice's totals fill in. Without `mentioned`, their ids are taken as sound. */
export function completeLines(
  inputs: readonly LineInput[],
  mentioned: Mentioned | undefined,
  defaults: LineDefaults,
): InvoiceLine[] {
  const earlier = new Map(defaults.earlier?.map((line) => [line.id, line]));
  return inputs.map((input, index) => {
    if (mentioned && input.client_id && !mentioned.clients.has(input.client_id))
      throw invalid({ [`lines.${index}.client_id`]: "This client does not exist." });
    if (mentioned && input.package_id && !mentioned.packageIds.has(input.package_id))
      throw invalid({ [`lines.${index}.package_id`]: "This service package does not exist." });
    const kept = earlier.get(input.id ?? "");
    const optional = <Field extends "unit" | "discount_percent" | "package_id">(field: Field): InvoiceLine[Field] =>
      ((input[field] === undefined ? kept?.[field] : input[field]) ?? null) as InvoiceLine[Field];
    return {
      id: input.id ?? newId(),
      description: input.description,
      quantity: input.quantity,
      unit: optional("unit"),
      unit_price: input.unit_price,
      discount_percent: optional("discount_percent"),
      taxes: input.taxes ?? kept?.taxes ?? defaults.taxes,
      client_id: input.client_id ?? kept?.client_id ?? defaults.client_id,
      package_id: optional("package_id"),
      amount: kept?.amount ?? 0,
      net: kept?.net ?? 0,
    };
  });
}

/** `lines` are what `completeLines` made of the inputs. */
export function claimsOf(
  invoice_id: string,
  inputs: readonly LineInput[],
  lines: readonly InvoiceLine[],
): ClaimingLine[] {
  return lines.flatMap(({ id }, index) => {
    const claims = inputs[index]?.claims;
    return claims ? [{ invoice_id, line_id: id, claims }] : [];
  });
}
