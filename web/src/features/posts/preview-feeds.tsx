// The channels' own buttons are drawn without figures, and do nothing: they only give the shape.
import {
  Bookmark,
  ChartNoAxesColumn,
  Earth,
  Ellipsis,
  Forward,
  Heart,
  type LucideIcon,
  MessageCircle,
  MessageSquare,
  Repeat2,
  Send,
  Share,
  ThumbsDown,
  ThumbsUp,
} from "lucide-react";
import type { ReactElement } from "react";
import { Collage, Slides } from "./preview-media";
import { Caption, cardClass, Face, type Shown } from "./preview-parts";

export function InstagramPost(shown: Shown): ReactElement {
  const { account } = shown;
  return (
    <div className={cardClass}>
      <div className="flex items-center gap-2.5 px-3 py-2.5">
        <Face account={account} className="size-7 rounded-full outline-2 outline-[#d6338a] outline-offset-2" />
        <span className="grow truncate font-semibold">{account}</span>
        <Ellipsis />
      </div>
      <Slides {...shown} ratios={[3 / 4, 1.91]} />
      <div className="flex gap-3.5 p-3 *:size-5.5">
        <Heart />
        <MessageCircle className="-scale-x-100" />
        <Send />
        <Bookmark className="ml-auto" />
      </div>
      <Caption
        {...shown}
        fold={{ characters: 125, lines: 2, label: "more" }}
        lead={<span className="font-semibold">{account} </span>}
        className="px-3 pb-3"
      />
    </div>
  );
}

export function XPost(shown: Shown): ReactElement {
  return (
    <div className={`${cardClass} flex gap-2.5 p-3`}>
      <Face account={shown.account} className="size-10 rounded-full text-section" />
      <div className="min-w-0 grow">
        <div className="flex items-center justify-between gap-2">
          <span className="truncate font-semibold text-section">{shown.account}</span>
          <Ellipsis className="text-muted" />
        </div>
        <Caption {...shown} className="mt-0.5 text-section" />
        <div className="mt-3 overflow-hidden rounded-2xl border empty:hidden">
          <Collage {...shown} className="aspect-video" />
        </div>
        <div className="mt-3 flex justify-between text-muted">
          <MessageCircle />
          <Repeat2 />
          <Heart />
          <ChartNoAxesColumn />
          <Share />
        </div>
      </div>
    </div>
  );
}

interface PagePostProps {
  shown: Shown;
  corners: string;
  fold: Parameters<typeof Caption>[0]["fold"];
  actions: Record<string, LucideIcon>;
}

function PagePost({ shown, corners, fold, actions }: PagePostProps): ReactElement {
  return (
    <div className={cardClass}>
      <div className="flex items-center gap-2.5 p-3">
        <Face account={shown.account} className={`size-10 text-section ${corners}`} />
        <div className="min-w-0 grow">
          <p className="truncate font-semibold">{shown.account}</p>
          <p aria-hidden className="flex items-center gap-1 text-muted text-xs">
            Now · <Earth className="size-3" />
          </p>
        </div>
        <Ellipsis className="text-muted" />
      </div>
      <Caption {...shown} fold={fold} className="px-3 pb-3" />
      <Collage {...shown} className="aspect-square" />
      <div aria-hidden className="flex justify-around border-t px-1 py-2.5 font-medium text-muted text-xs">
        {Object.entries(actions).map(([label, Icon]) => (
          <span key={label} className="flex items-center gap-1.5">
            <Icon />
            {label}
          </span>
        ))}
      </div>
    </div>
  );
}

export function LinkedInPost(shown: Shown): ReactElement {
  return (
    <PagePost
      shown={shown}
      corners="rounded-sm"
      fold={{ characters: 210, lines: 3, label: "more" }}
      actions={{ Like: ThumbsUp, Comment: MessageSquare, Repost: Repeat2, Send }}
    />
  );
}

export function FacebookPost(shown: Shown): ReactElement {
  return (
    <PagePost
      shown={shown}
      corners="rounded-full"
      fold={{ characters: 477, lines: 5, label: "See more" }}
      actions={{ Like: ThumbsUp, Comment: MessageCircle, Share: Forward }}
    />
  );
}

export function YouTubeVideo(shown: Shown): ReactElement {
  const { account, title } = shown;
  return (
    <div className={cardClass}>
      <Slides {...shown} ratios={[16 / 9, 16 / 9]} isWhole />
      <div className="flex flex-col gap-2.5 p-3">
        <p dir="auto" className={`wrap-anywhere font-semibold text-section ${title ? "" : "text-muted"}`}>
          {title || "No title yet"}
        </p>
        <div className="flex items-center gap-2">
          <Face account={account} />
          <span className="truncate font-semibold">{account}</span>
          <span aria-hidden className="rounded-full bg-ink px-3 py-1.5 font-medium text-surface text-xs">
            Subscribe
          </span>
          <span className="ml-auto flex gap-3 rounded-full bg-hover px-3 py-1.5">
            <ThumbsUp />
            <ThumbsDown />
          </span>
        </div>
        <Caption {...shown} fold={{ characters: 157, lines: 3, label: "more" }} className="rounded-lg bg-hover p-2.5" />
      </div>
    </div>
  );
}
