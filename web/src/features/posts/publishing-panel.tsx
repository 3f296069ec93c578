import { CircleCheck, Copy, Download, ExternalLink, Pencil } from "lucide-react";
import { type ReactElement, useState } from "react";
import { channelsOf, isVideo, wordsOn } from "../../../../db/model/post-steps";
import type { Post } from "../../../../db/model/posts";
import { resultKinds } from "../../../../db/model/publishing";
import { type Channel, channels } from "../../../../db/model/vocabulary";
import { Section } from "../../kit/record/section";
import { Button, buttonClass } from "../../ui/button";
import { copyText } from "../../ui/clipboard";
import { formatCount, formatMoment } from "../../ui/format";
import { ChannelMark } from "./channel-mark";
import { openPublishDialog } from "./mark-published";
import { useMediaUrl } from "./media-urls";
import { DueMark, useIsDue, weDoNotPost } from "./post-marks";
import { MediaThumbnail } from "./thumbnail";

interface OnChannel {
  post: Post;
  channel: Channel;
}

function ChannelName({ channel }: { channel: Channel }): ReactElement {
  return (
    <span className="flex grow items-center gap-1.5 font-medium">
      <ChannelMark channel={channel} />
      {channels[channel]}
    </span>
  );
}

function ReadyWords({ post, channel }: OnChannel): ReactElement {
  const { caption, title } = wordsOn(post, channel);
  const copy = (what: string, text: string): ReactElement => (
    <Button
      icon={Copy}
      aria-label={`Copy ${what} for ${channels[channel]}`}
      onPress={() => copyText(text, `${channels[channel]} ${what} copied`)}
    >
      Copy {what}
    </Button>
  );
  return (
    <li className="flex flex-col gap-1">
      <div className="flex flex-wrap items-center gap-1.5">
        <ChannelName channel={channel} />
        {title && channel === "youtube" && copy("title", title)}
        {caption && copy("caption", caption)}
      </div>
      <p className="line-clamp-2 whitespace-pre-line text-muted text-xs wrap-anywhere">{caption || "No caption"}</p>
    </li>
  );
}

function ReadyMedia({ post: { media } }: { post: Post }): ReactElement {
  const urlOf = useMediaUrl(media);
  return (
    <>
      {media.map((item, index) => {
        const [url, name] = [urlOf(item), `${isVideo(item) ? "Video" : "Image"} ${index + 1}`];
        return (
          <li key={item.file_id} className="flex flex-wrap items-center gap-1.5">
            <MediaThumbnail media={item} className="size-7 rounded-sm" />
            <span className="grow">{name}</span>
            {item.alt && (
              <Button
                variant="quiet"
                icon={Copy}
                aria-label={`Copy alt text of ${name}`}
                onPress={() => copyText(item.alt, "Alt text copied")}
              >
                Copy alt text
              </Button>
            )}
            <a
              href={url && `${url}&download=true`}
              download
              aria-label={`Download ${name}`}
              className={`${buttonClass()} px-2.5`}
            >
              <Download />
              Download
            </a>
          </li>
        );
      })}
    </>
  );
}

function Outcome({ post, channel }: OnChannel): ReactElement {
  const { url, results = {} } = post.publications.find((known) => known.channel === channel) ?? {};
  const known = Object.entries(resultKinds).filter(([kind]) => kind in results);
  return (
    <li className="flex flex-col gap-1">
      <div className="flex items-center gap-3">
        <ChannelName channel={channel} />
        {url ? (
          <a href={url} target="_blank" rel="noreferrer" className="link flex min-w-0 items-center gap-1">
            <span className="truncate">{url.replace(/^https?:\/\/(www\.)?/i, "")}</span>
            <ExternalLink className="size-3.5" />
          </a>
        ) : (
          <span className="text-muted">No address</span>
        )}
      </div>
      {known.length > 0 && (
        <dl className="flex flex-wrap gap-x-5 gap-y-1">
          {known.map(([kind, label]) => (
            <div key={kind}>
              <dt className="text-muted text-xs">{label}</dt>
              <dd className="font-medium tabular-nums">{formatCount(results[kind] ?? 0)}</dd>
            </div>
          ))}
        </dl>
      )}
    </li>
  );
}

const listClass = "flex flex-col gap-2.5 pl-2";

function Published({ post }: { post: Post }): ReactElement {
  const { published_at, time_zone, publications } = post;
  return (
    <Section
      title="Publishing"
      action={
        <Button icon={Pencil} onPress={() => openPublishDialog([post])}>
          {publications.some(({ results }) => Object.keys(results).length) ? "Edit results" : "Add results"}
        </Button>
      }
    >
      {published_at && (
        <p className="px-2 text-muted text-xs">
          Marked as published on {formatMoment(published_at, { timeZone: time_zone })}
        </p>
      )}
      <ul className={listClass}>
        {channelsOf(post).map((channel) => (
          <Outcome key={channel} post={post} channel={channel} />
        ))}
      </ul>
    </Section>
  );
}

/** Before a post goes out, what to paste and upload. Afterwards, where it is and how it did. */
export function PublishingPanel({ post }: { post: Post }): ReactElement {
  const isDue = useIsDue(post);
  const [isAskedFor, setAskedFor] = useState(false);
  if (post.status === "published") return <Published post={post} />;
  const isReady = isDue || post.status === "approved";
  const reminder = post.publish_at ? `${post.owner_name ?? "The client's owner"} is reminded when it is due.` : "";
  return (
    <Section
      title="Publishing"
      action={
        <span className="flex items-center gap-2">
          <DueMark record={post} />
          <Button
            variant={isDue ? "primary" : "secondary"}
            icon={CircleCheck}
            onPress={() => openPublishDialog([post])}
          >
            Mark as published
          </Button>
        </span>
      }
    >
      <p className="px-2 text-muted text-xs">
        {weDoNotPost} {isDue ? "Post it yourself, then mark it as published." : reminder}
      </p>
      {isDue && post.status !== "approved" && <p className="px-2 text-warning text-xs">It is not approved yet.</p>}
      {isReady || isAskedFor ? (
        <ul className={listClass}>
          {channelsOf(post).map((channel) => (
            <ReadyWords key={channel} post={post} channel={channel} />
          ))}
          <ReadyMedia post={post} />
        </ul>
      ) : (
        <Button variant="quiet" className="self-start" onPress={() => setAskedFor(true)}>
          Show caption and media to paste
        </Button>
      )}
    </Section>
  );
}
