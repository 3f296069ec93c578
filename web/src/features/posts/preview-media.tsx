import clsx from "clsx";
import { ChevronLeft, ChevronRight, Image, ImageOff } from "lucide-react";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { isVideo } from "../../../../db/model/post-steps";
import type { Media } from "../../../../db/model/posts";
import type { Shown } from "./preview-parts";

type MediaProps = Pick<Shown, "media" | "urlOf">;

function Blank({ isBroken }: { isBroken?: boolean }): ReactElement {
  return (
    <span className="flex size-full flex-col items-center justify-center gap-1.5 bg-hover p-2 text-center text-muted text-xs in-data-upright:bg-transparent in-data-upright:text-white">
      {isBroken ? <ImageOff className="size-6" /> : <Image className="size-6" />}
      {isBroken ? "This browser cannot show the file" : "No image or video yet"}
    </span>
  );
}

interface ItemProps {
  item: Media;
  url: string | undefined;
  isWhole?: boolean;
  onRatio?: (ratio: number) => void;
}

function Item({ item, url, isWhole, onRatio }: ItemProps): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  if (!url) return null;
  if (url === brokenUrl) return <Blank isBroken />;
  const shared = {
    src: url,
    onError: () => setBrokenUrl(url),
    className: clsx("absolute inset-0 size-full", isWhole ? "object-contain" : "object-cover"),
  };
  return isVideo(item) ? (
    <video
      {...shared}
      controls
      playsInline
      preload="metadata"
      aria-label={item.alt || "Video"}
      onLoadedMetadata={({ currentTarget: video }) => onRatio?.(video.videoWidth / video.videoHeight)}
    />
  ) : (
    <img
      {...shared}
      alt={item.alt || "No description"}
      loading="lazy"
      onLoad={({ currentTarget: image }) => onRatio?.(image.naturalWidth / image.naturalHeight)}
    />
  );
}

interface SlidesProps extends MediaProps {
  /** The narrowest and the widest shape that the channel shows. The first item sets it for all. */
  ratios: [number, number];
  /** Bars at the edges, rather than a crop. */
  isWhole?: boolean;
  /** Drawn over the slides, in place of the count. */
  marker?: (index: number) => ReactNode;
}

/** One at a time, to swipe or step through. */
export function Slides(props: SlidesProps): ReactElement {
  // Another first item gives another shape, and is the one to show.
  return <Strip key={props.media[0]?.file_id} {...props} />;
}

function Strip({ media, urlOf, ratios: [least, most], isWhole, marker }: SlidesProps): ReactElement {
  const strip = useRef<HTMLDivElement>(null);
  const [ratio, setRatio] = useState(1);
  const [scrolledTo, setScrolledTo] = useState(0);
  const index = Math.min(scrolledTo, media.length - 1);
  const step = (by: 1 | -1): ReactNode =>
    media[index + by] && (
      <button
        type="button"
        aria-label={by > 0 ? "Next slide" : "Previous slide"}
        onClick={() => strip.current?.scrollTo({ left: (index + by) * strip.current.clientWidth })}
        className={clsx(
          "absolute top-1/2 grid size-7 -translate-y-1/2 place-items-center rounded-full bg-white/90 text-black shadow-float in-data-upright:top-1/3",
          by > 0 ? "right-2" : "left-2",
        )}
      >
        {by > 0 ? <ChevronRight /> : <ChevronLeft />}
      </button>
    );
  const count = media.length > 1 && (
    <span className="absolute top-2 right-2 rounded-full bg-black/70 px-2 py-0.5 text-white text-xs tabular-nums">
      {index + 1}/{media.length}
    </span>
  );
  return (
    <div className="relative" style={{ aspectRatio: Math.min(most, Math.max(least, (media.length && ratio) || 1)) }}>
      <div
        ref={strip}
        tabIndex={media.length > 1 ? 0 : undefined}
        onScroll={({ currentTarget }) =>
          setScrolledTo(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
        }
        className="absolute inset-0 flex snap-x snap-mandatory overflow-x-auto [scrollbar-width:none] motion-safe:scroll-smooth"
      >
        {!media.length && <Blank />}
        {media.map((item, place) => (
          <div
            key={item.file_id}
            className={clsx("relative w-full shrink-0 snap-center", isWhole ? "bg-black" : "bg-hover")}
          >
            <Item item={item} url={urlOf(item)} isWhole={isWhole} onRatio={place ? undefined : setRatio} />
          </div>
        ))}
      </div>
      {step(-1)}
      {step(1)}
      {marker ? marker(index) : count}
    </div>
  );
}

const tiles = 4;

/** Up to four side by side. Pressing the count of the others steps through them all. */
export function Collage({ media, urlOf, className }: MediaProps & { className: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!media.length) return null;
  if (media.length === 1 || isOpen) return <Slides media={media} urlOf={urlOf} ratios={[3 / 4, 2]} />;
  return (
    <div className={clsx("grid auto-rows-fr grid-cols-2 gap-0.5", className)}>
      {media.slice(0, tiles).map((item, place) => (
        <div key={item.file_id} className={clsx("relative bg-hover", media.length === 3 && !place && "row-span-2")}>
          <Item item={item} url={urlOf(item)} />
          {place === tiles - 1 && media.length > tiles && (
            <button
              type="button"
              onClick={() => setOpen(true)}
              className="absolute inset-0 bg-black/50 font-semibold text-title text-white"
            >
              +{media.length - tiles}
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
