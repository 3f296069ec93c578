import type { z } from "zod";
import { BaseRecord } from "./fields";

export const Invoice = BaseRecord.meta({ id: "Invoice" });
export type Invoice = z.infer<typeof Invoice>;
