import type { z } from "zod";
import { BaseRecord } from "./fields";

export const Subscription = BaseRecord.meta({ id: "Subscription" });
export type Subscription = z.infer<typeof Subscription>;
