import { z } from "zod";
import { line } from "./fields";
import { eachOnce } from "./invoice-fields";

const dateOrder = z.enum(["dmy", "mdy"]);
const taxes = "The taxes of a line as Revel writes them, such as VAT 21%, or GST 5% + QST 9.975%.";

export const XeroSettings = z
  .object({
    account_code: z.string().default("200"),
    date_order: dateOrder.describe("Until it is chosen, it follows the workspace's locale."),
    untaxed_type: z.string().default("Tax Exempt").describe("The tax type of a line without taxes."),
    tax_types: z.array(z.object({ taxes: z.string().describe(taxes), tax_type: z.string() })).default([]),
  })
  .meta({ id: "XeroSettings" });
export type XeroSettings = z.infer<typeof XeroSettings>;

const taxType = line(50).min(1, "Enter the tax rate's name in Xero.");

export const XeroSettingsPatch = z
  .strictObject({
    account_code: line(10).min(1, "Enter the code of an account in Xero."),
    date_order: dateOrder,
    untaxed_type: taxType,
    tax_types: z
      .array(
        z.strictObject({ taxes: line(300).min(1, "Enter a tax, such as VAT 21%.").describe(taxes), tax_type: taxType }),
      )
      .max(100, { abort: true })
      .refine(
        eachOnce((type: { taxes: string }) => type.taxes.toLowerCase()),
        "Name each tax once.",
      ),
  })
  .partial();
export type XeroSettingsPatch = z.infer<typeof XeroSettingsPatch>;
