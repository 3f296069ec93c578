import type { z } from "zod";
import { BaseRecord } from "./fields";

export const TimeEntry = BaseRecord.meta({ id: "TimeEntry" });
export type TimeEntry = z.infer<typeof TimeEntry>;
