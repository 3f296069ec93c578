import { z } from "zod";
import { postLimits } from "./post-steps";
import type { Channel } from "./vocabulary";

function limit(most: number): z.ZodInt {
  const message = `Enter a whole number from 1 to ${most.toLocaleString("en")}.`;
  return z.int(message).min(1, message).max(most, message);
}

const ChannelLimit = z.strictObject({
  caption: limit(postLimits.captionLength).describe("As the channel counts: weighted on X, in bytes on YouTube."),
  title: limit(postLimits.titleLength).nullable(),
  hashtags: limit(1000).nullable(),
  media: limit(postLimits.media).nullable(),
});
export type ChannelLimit = z.infer<typeof ChannelLimit>;

function forEachChannel<Schema>(schema: Schema): Record<Channel, Schema> {
  return { instagram: schema, tiktok: schema, x: schema, linkedin: schema, facebook: schema, youtube: schema };
}

export const ChannelLimits = z.object(forEachChannel(ChannelLimit)).meta({ id: "ChannelLimits" });
export type ChannelLimits = z.infer<typeof ChannelLimits>;

export const ChannelLimitsPatch = z.strictObject(forEachChannel(ChannelLimit.partial())).partial();
export type ChannelLimitsPatch = z.infer<typeof ChannelLimitsPatch>;
