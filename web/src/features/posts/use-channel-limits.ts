import { useQuery } from "@tanstack/react-query";
import type { ChannelLimits } from "../../../../db/model/channel-limits";
import { usualChannelLimits } from "../../../../db/model/channel-rules";
import { get } from "../../data/http";

export const limitsKey = ["workspace", "channel limits"];

/** The usual ones until the workspace's have come. */
export function useChannelLimits(): ChannelLimits {
  const query = useQuery({
    queryKey: limitsKey,
    queryFn: ({ signal }) => get<ChannelLimits>("/channel-limits", {}, signal),
  });
  return query.data ?? usualChannelLimits;
}
