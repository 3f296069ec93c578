import clsx from "clsx";
import { Camera, type LucideIcon, Music2, Play } from "lucide-react";
import type { ReactElement } from "react";
import { channelsOf } from "../../../../db/model/post-steps";
import type { PostContent } from "../../../../db/model/posts";
import { type Channel, channels } from "../../../../db/model/vocabulary";

const marks: Record<Channel, [sign: LucideIcon | string, background: string]> = {
  instagram: [Camera, "bg-[#c1277e]"],
  tiktok: [Music2, "bg-[#0b7480]"],
  x: ["X", "bg-black dark:bg-[#45434b]"],
  linkedin: ["in", "bg-[#0a66c2]"],
  facebook: ["f", "bg-[#0866ff]"],
  youtube: [Play, "bg-[#d90000]"],
};

/** Decoration: put the channel's name beside it, or around it. */
export function ChannelMark({ channel }: { channel: Channel }): ReactElement {
  const [Sign, background] = marks[channel];
  return (
    <span
      aria-hidden
      data-sign={typeof Sign === "string" ? Sign : undefined}
      className={clsx(
        "grid size-4 shrink-0 place-items-center rounded-sm font-semibold text-[10px] text-white leading-none",
        typeof Sign === "string" && "before:content-[attr(data-sign)]",
        background,
      )}
    >
      {typeof Sign !== "string" && <Sign className="size-[11px] stroke-[2.5]" />}
    </span>
  );
}

/** Every channel that the post goes to. */
export function ChannelMarks({ post }: { post: Pick<PostContent, "channel" | "other_channels"> }): ReactElement {
  const all = channelsOf(post);
  const names = all.map((channel) => channels[channel]).join(", ");
  return (
    <span role="img" aria-label={names} title={names} className="flex shrink-0 gap-0.5">
      {all.map((channel) => (
        <ChannelMark key={channel} channel={channel} />
      ))}
    </span>
  );
}
