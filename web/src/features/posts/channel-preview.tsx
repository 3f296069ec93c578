import type { ReactElement } from "react";
import { wordsOn } from "../../../../db/model/post-steps";
import type { PostContent } from "../../../../db/model/posts";
import { type Channel, channels } from "../../../../db/model/vocabulary";
import type { MediaUrl } from "./media-urls";
import { FacebookPost, InstagramPost, LinkedInPost, XPost, YouTubeVideo } from "./preview-feeds";
import type { Shown } from "./preview-parts";
import { Story, UprightVideo } from "./preview-upright";

const feeds: Record<Channel, (shown: Shown) => ReactElement> = {
  instagram: InstagramPost,
  tiktok: UprightVideo,
  x: XPost,
  linkedin: LinkedInPost,
  facebook: FacebookPost,
  youtube: YouTubeVideo,
};

/** A channel that lacks the format shows the post in its feed. */
function layoutOf(channel: Channel, { format }: PostContent): (shown: Shown) => ReactElement {
  if (format === "story" && ["instagram", "facebook", "tiktok"].includes(channel)) return Story;
  if (["reel", "story"].includes(format) && ["instagram", "facebook", "youtube"].includes(channel)) return UprightVideo;
  return feeds[channel];
}

interface ChannelPreviewProps {
  content: PostContent;
  /** One of the post's channels. Its first, unless given. */
  channel?: Channel;
  /** Whose post it is. */
  account: string;
  urlOf: MediaUrl;
  /** Shows the whole caption, where the channel would fold it. */
  isUnfolded?: boolean;
}

/** A post much as its channel will show it. Needs no session. */
export function ChannelPreview({ content, channel = content.channel, ...rest }: ChannelPreviewProps): ReactElement {
  const Layout = layoutOf(channel, content);
  return (
    <figure aria-label={`${channels[channel]} preview`} className="mx-auto w-full max-w-[420px] text-left">
      <Layout key={channel} {...rest} {...wordsOn(content, channel)} channel={channel} media={content.media} />
    </figure>
  );
}
