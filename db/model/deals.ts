import type { z } from "zod";
import { BaseRecord } from "./fields";

export const Deal = BaseRecord.meta({ id: "Deal" });
export type Deal = z.infer<typeof Deal>;
