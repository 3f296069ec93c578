import clsx from "clsx";
import { Film, Image, Play, TextAlignStart } from "lucide-react";
import { type ReactElement, useState } from "react";
import { isVideo } from "../../../../db/model/post-steps";
import type { Media, PostContent } from "../../../../db/model/posts";
import { useMediaUrl } from "./media-urls";

export function MediaThumbnail({ media, className }: { media?: Media; className: string }): ReactElement {
  const urlOf = useMediaUrl(media ? [media] : []);
  const url = media && urlOf(media);
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const isShown = url && url !== brokenUrl;
  const Icon = media ? (isVideo(media) ? Film : Image) : TextAlignStart;
  return (
    <span className={clsx("relative grid shrink-0 place-items-center overflow-hidden bg-hover text-muted", className)}>
      {isShown ? (
        <img
          src={`${url}&thumbnail=true`}
          alt=""
          loading="lazy"
          draggable={false}
          onError={() => setBrokenUrl(url)}
          className="absolute inset-0 size-full object-cover"
        />
      ) : (
        <Icon className="max-h-[60%] max-w-[60%]" />
      )}
      {isShown && media && isVideo(media) && (
        <Play className="relative max-w-1/2 fill-white text-white drop-shadow-md" />
      )}
    </span>
  );
}

/** A post's first image or video. `className` gives its size and corners. */
export function PostThumbnail({
  post,
  className = "size-6 rounded-sm",
}: {
  post: Pick<PostContent, "media">;
  className?: string;
}): ReactElement {
  return <MediaThumbnail media={post.media[0]} className={className} />;
}
