import clsx from "clsx";
import { type ReactElement, type ReactNode, useState } from "react";
import { captionParts } from "../../../../db/model/caption-parts";
import type { PostContent } from "../../../../db/model/posts";
import { colorOf } from "../../ui/marks";
import type { MediaUrl } from "./media-urls";

export interface Shown extends Pick<PostContent, "channel" | "caption" | "title" | "media"> {
  account: string;
  urlOf: MediaUrl;
  isUnfolded?: boolean;
}

export const cardClass = "overflow-hidden rounded-xl border bg-surface";

export function Face({
  account,
  className = "size-8 rounded-full",
}: {
  account: string;
  className?: string;
}): ReactElement {
  return (
    <span
      aria-hidden
      data-initial={[...account][0]?.toUpperCase()}
      style={{ background: colorOf(account) }}
      className={clsx(
        "grid shrink-0 place-items-center font-semibold text-white before:content-[attr(data-initial)]",
        className,
      )}
    />
  );
}

interface Fold {
  characters: number;
  lines: number;
  /** What the channel calls its link to the rest. */
  label: string;
}

function aboveFold(caption: string, { characters, lines }: Fold): string {
  const opening = caption.split("\n", lines).join("\n");
  if (opening.length <= characters) return opening.trimEnd();
  const cut = new Intl.Segmenter().segment(opening).containing(characters)?.index;
  return opening.slice(0, cut).trimEnd();
}

interface CaptionProps extends Pick<Shown, "channel" | "caption" | "isUnfolded"> {
  fold?: Fold;
  lead?: ReactNode;
  className?: string;
  isOnMedia?: boolean;
}

export function Caption({ channel, caption, isUnfolded, fold, lead, className, isOnMedia }: CaptionProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const whole = caption.trim();
  if (!whole) return null;
  const opening = fold && !isUnfolded ? aboveFold(whole, fold) : whole;
  // Instagram and TikTok leave an address as plain text.
  const hasLinks = channel !== "instagram" && channel !== "tiktok";
  return (
    <p dir="auto" className={clsx("wrap-anywhere whitespace-pre-wrap", className)}>
      {lead}
      {captionParts(isOpen ? whole : opening).map(({ kind, text, start }) =>
        kind === "text" || (kind === "link" && !hasLinks) ? (
          text
        ) : (
          <span key={start} className={isOnMedia ? "font-semibold" : "text-info"}>
            {text}
          </span>
        ),
      )}
      {opening !== whole && (
        <>
          {isOpen ? " " : "… "}
          <button type="button" onClick={() => setOpen(!isOpen)} className={isOnMedia ? "font-semibold" : "text-muted"}>
            {isOpen ? "less" : fold?.label}
          </button>
        </>
      )}
    </p>
  );
}
