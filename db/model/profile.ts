import { z } from "zod";
import { moment, name, storedId } from "./fields";

export const maxPictureBytes = 2_000_000;
export const maxApiTokens = 50;

const TokenAccess = z.enum(["read", "full"]);
export type TokenAccess = z.infer<typeof TokenAccess>;

export const ApiToken = z
  .object({
    id: storedId,
    name: z.string(),
    access: TokenAccess,
    last_four: z.string(),
    created_at: moment,
    last_used_at: moment.nullable(),
  })
  .meta({ id: "ApiToken" });

export const NewApiToken = z.strictObject({ name, access: TokenAccess });
export type NewApiToken = z.infer<typeof NewApiToken>;

export const IssuedApiToken = ApiToken.extend({ token: z.string().describe("Shown only in this answer.") });
export type IssuedApiToken = z.infer<typeof IssuedApiToken>;

export const Device = z
  .object({
    id: storedId,
    user_agent: z.string().nullable(),
    ip_address: z.string().nullable(),
    created_at: moment,
    refreshed_at: moment,
    is_current: z.boolean(),
  })
  .meta({ id: "Device" });
export type Device = z.infer<typeof Device>;
