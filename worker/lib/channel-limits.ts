import { type ChannelLimits, ChannelLimitsPatch } from "../../db/model/channel-limits";
import { usualChannelLimits } from "../../db/model/channel-rules";
import { channels, valuesOf } from "../../db/model/vocabulary";
import { settingsEvent, shownChanges } from "./audit";
import { answering, type Changes, join } from "./changes";
import type { BaseCtx, Ctx } from "./context";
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

export async function updateChannelLimits(ctx: Ctx, patch: ChannelLimitsPatch): Promise<Changes<ChannelLimits>> {
  let before = usualChannelLimits;
  const changes = await departures.update(ctx, (stored) => {
    before = applied(stored);
    const wanted = applied(patch, before);
    return Object.fromEntries(
      valuesOf(channels).map((channel) => [channel, differing(usualChannelLimits[channel], wanted[channel])]),
    );
  });
  const after = applied(patch, before);
  const told = shownChanges(differing(before, after), before, after);
  return join(answering(after), changes, settingsEvent(ctx, "Channel limits", "updated", told));
}
