import { type ChannelLimits, ChannelLimitsPatch } from "../../db/model/channel-limits";
import { usualChannelLimits } from "../../db/model/channel-rules";
import { channels, valuesOf } from "../../db/model/vocabulary";
import { type Changes, mapAnswer } from "./changes";
import type { BaseCtx } from "./context";
import { differing } from "./drafts";
import { defineSetting } from "./settings";

/** Only what differs from the usual limits, so that a release can bring the others up to date. */
const departures = defineSetting("channel_limits", ChannelLimitsPatch);

function applied(patch: ChannelLimitsPatch, limits = usualChannelLimits): ChannelLimits {
  const entries = valuesOf(channels).map((channel) => [channel, { ...limits[channel], ...patch[channel] }]);
  return Object.fromEntries(entries);
}

export async function readChannelLimits(ctx: BaseCtx): Promise<ChannelLimits> {
  return applied(await departures.read(ctx));
}

export async function updateChannelLimits(ctx: BaseCtx, patch: ChannelLimitsPatch): Promise<Changes<ChannelLimits>> {
  const changes = await departures.update(ctx, (stored) => {
    const wanted = applied(patch, applied(stored));
    return Object.fromEntries(
      valuesOf(channels).map((channel) => [channel, differing(usualChannelLimits[channel], wanted[channel])]),
    );
  });
  return mapAnswer(changes, (stored) => applied(stored));
}
