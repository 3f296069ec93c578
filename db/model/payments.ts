import type { z } from "zod";
import { BaseRecord } from "./fields";

export const Payment = BaseRecord.meta({ id: "Payment" });
export type Payment = z.infer<typeof Payment>;
