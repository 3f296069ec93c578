import type { z } from "zod";
import { BaseRecord } from "./fields";

export const Company = BaseRecord.meta({ id: "Company" });
export type Company = z.infer<typeof Company>;
