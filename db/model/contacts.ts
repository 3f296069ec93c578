import type { z } from "zod";
import { BaseRecord } from "./fields";

export const Contact = BaseRecord.meta({ id: "Contact" });
export type Contact = z.infer<typeof Contact>;
