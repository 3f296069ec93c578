import type { z } from "zod";
import { BaseRecord } from "./fields";

export const Activity = BaseRecord.meta({ id: "Activity" });
export type Activity = z.infer<typeof Activity>;
