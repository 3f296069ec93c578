import { diffWordsWithSpace } from "diff";
import type { ReactElement } from "react";
import { channelChanges, mediaChanges, textChanges } from "../../../../db/model/post-edits";
import type { Media, PostContent } from "../../../../db/model/posts";
import { postFormats } from "../../../../db/model/vocabulary";
import { capitalized } from "../../../../db/model/words";
import { MediaThumbnail } from "./thumbnail";

/** Beyond this many changed words, the old text and the new one are easier to read whole. */
const maxEditLength = 600;

function WordChanges({ from, to }: { from: string; to: string }): ReactElement {
  const parts = diffWordsWithSpace(from, to, { maxEditLength }) ?? [
    { value: from, removed: true, added: false },
    { value: to, removed: false, added: true },
  ];
  return (
    <p dir="auto" className="wrap-anywhere whitespace-pre-wrap rounded-md border px-2.5 py-2">
      {parts.map(({ value, added, removed }, index) => {
        const Tag = added ? "ins" : removed ? "del" : "span";
        const color = added ? "bg-success/20 underline" : removed ? "bg-danger/15" : undefined;
        return (
          <Tag key={index} className={color}>
            {value}
          </Tag>
        );
      })}
    </p>
  );
}

function MediaRow({ label, media }: { label: string; media: Media[] }): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <span className="w-12 text-muted text-xs">{label}</span>
      {media.map((item) => (
        <span key={item.file_id} title={item.alt}>
          <MediaThumbnail media={item} className="size-12 rounded-md border" />
        </span>
      ))}
      {!media.length && <span className="text-muted text-xs">No media</span>}
    </div>
  );
}

export function VersionChanges({ before, after }: { before: PostContent; after: PostContent }): ReactElement {
  const media = mediaChanges(before.media, after.media);
  const format = `changed the format from ${postFormats[before.format]} to ${postFormats[after.format]}`;
  const lines = [...channelChanges(before, after), ...(before.format === after.format ? [] : [format]), ...media];
  const altTexts = after.media.flatMap(({ file_id, alt: to }, index) => {
    const from = before.media.find((old) => old.file_id === file_id)?.alt ?? "";
    return from === to ? [] : [{ label: `alt text ${index + 1}`, from, to }];
  });
  const texts = [...textChanges(before, after), ...altTexts];
  return (
    <div className="flex flex-col gap-3">
      {texts.map(({ label, from, to }) => (
        <div key={label}>
          <h3 className="mb-1 font-medium text-xs">{capitalized(label)}</h3>
          <WordChanges from={from} to={to} />
        </div>
      ))}
      <ul className="list-disc pl-5 empty:hidden">
        {lines.map((line) => (
          <li key={line}>{capitalized(line)}</li>
        ))}
      </ul>
      {media.length > 0 && <MediaRow label="Before" media={before.media} />}
      {media.length > 0 && <MediaRow label="After" media={after.media} />}
      {!lines.length && !texts.length && <p className="text-muted">Nothing differs.</p>}
    </div>
  );
}
