// What fills a phone's screen: stories, reels, TikToks and Shorts.
import { Bookmark, Ellipsis, Forward, Heart, MessageCircle, Send, ThumbsDown, ThumbsUp } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { isVideo } from "../../../../db/model/post-steps";
import { Slides } from "./preview-media";
import { Caption, cardClass, Face, type Shown } from "./preview-parts";

const upright: [number, number] = [9 / 16, 9 / 16];

function Screen({ children }: { children: ReactNode }): ReactElement {
  return (
    <div data-upright className="relative mx-auto max-w-[300px] overflow-hidden rounded-2xl bg-[#26242b] text-white">
      {children}
    </div>
  );
}

function Account({ account }: Pick<Shown, "account">): ReactElement {
  return (
    <p className="flex items-center gap-2 font-semibold">
      <Face account={account} className="size-7 rounded-full ring-1 ring-white" />
      <span className="truncate">{account}</span>
    </p>
  );
}

/** For text that the screen has no room for. */
function Beneath({ label, shown }: { label: string; shown: Shown }): ReactNode {
  return (
    shown.caption.trim() && (
      <div className={`${cardClass} mt-2 p-3`}>
        <p className="mb-1 text-muted text-xs">{label}</p>
        <Caption {...shown} />
      </div>
    )
  );
}

export function Story(shown: Shown): ReactElement {
  const bars = (index: number): ReactElement => (
    <div className="pointer-events-none absolute inset-x-0 top-0 flex flex-col gap-2 bg-linear-to-b from-black/60 p-2.5 pb-8">
      <div className="flex gap-1">
        {shown.media.map(({ file_id }, place) => (
          <span key={file_id} className={`h-0.5 grow rounded-full ${place <= index ? "bg-white" : "bg-white/40"}`} />
        ))}
      </div>
      <Account {...shown} />
    </div>
  );
  return (
    <>
      <Screen>
        <Slides {...shown} ratios={upright} marker={bars} isWhole />
        <div aria-hidden className="flex items-center gap-3 bg-black p-2.5">
          <span className="grow rounded-full border border-white/50 px-3 py-1.5 text-xs">Send message</span>
          <Heart className="size-5" />
          <Send className="size-5" />
        </div>
      </Screen>
      <Beneath label="A story has no caption. This text is for its slides:" shown={shown} />
    </>
  );
}

export function UprightVideo(shown: Shown): ReactElement {
  const isShort = shown.channel === "youtube";
  // Leaves a video's own controls free.
  const bottom = shown.media.some(isVideo) ? "bottom-16" : "bottom-0";
  return (
    <>
      <Screen>
        <Slides {...shown} ratios={upright} />
        <div className="pointer-events-none absolute inset-x-0 bottom-0 h-2/5 bg-linear-to-t from-black/70" />
        <div className={`pointer-events-none absolute inset-x-0 flex items-end gap-3 p-3 ${bottom}`}>
          <div className="flex min-w-0 grow flex-col gap-1.5 text-shadow-sm">
            <Account {...shown} />
            <Caption
              channel={shown.channel}
              caption={isShort ? (shown.title ?? "") : shown.caption}
              fold={{ characters: 80, lines: 2, label: "more" }}
              isOnMedia
              className="pointer-events-auto max-h-56 overflow-y-auto"
            />
          </div>
          <div className="flex flex-col gap-4 drop-shadow-sm *:size-6">
            {isShort ? <ThumbsUp /> : <Heart />}
            {isShort && <ThumbsDown />}
            <MessageCircle />
            {shown.channel === "tiktok" && <Bookmark />}
            {shown.channel === "instagram" ? <Send /> : <Forward />}
            <Ellipsis />
          </div>
        </div>
      </Screen>
      {(isShort || shown.isUnfolded) && <Beneath label={isShort ? "Description" : "Caption"} shown={shown} />}
    </>
  );
}
