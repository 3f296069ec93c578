import { z } from "zod";
import { line, moment, name, storedId } from "../fields";

export const Webhook = z
  .object({
    id: storedId,
    name: z.string(),
    url: z.string().optional().describe("For admins, as is the secret."),
    secret: z.string().optional(),
    created_at: moment,
  })
  .meta({ id: "Webhook" });
export type Webhook = z.infer<typeof Webhook>;

export const NewWebhook = z.strictObject({ name, url: line(2000).min(1, "Enter an address.") });
export const WebhookPatch = NewWebhook.partial();

export const WebhookTest = z.object({ delivered: z.boolean(), detail: z.string() });
