import clsx from "clsx";
import { TriangleAlert } from "lucide-react";
import { type ReactElement, type ReactNode, useId, useState } from "react";
import type { Counting } from "../../../../db/model/caption-length";
import type { ChannelLimit } from "../../../../db/model/channel-limits";
import { captionLabel, countings, type Fit, hasTitle } from "../../../../db/model/channel-rules";
import { withText } from "../../../../db/model/post-edits";
import { wordsOn } from "../../../../db/model/post-steps";
import { type Channel, channels } from "../../../../db/model/vocabulary";
import { formatCount } from "../../ui/format";
import { useStore } from "../../ui/store";
import { edit, editUndoably } from "./draft-saving";
import type { Draft } from "./draft-state";
import { MarkedInput, type Span } from "./marked-input";

const howCounted: Record<Counting, string | undefined> = {
  characters: undefined,
  utf16: "Most emoji count as 2 or more.",
  bytes: "An accented letter takes 2 bytes, most emoji 4.",
  weighted: "A link counts as 23, an emoji or a CJK character as 2.",
};

function Count({
  count,
  most,
  unit,
  title,
}: {
  count: number;
  most: number | null;
  unit?: string;
  title?: string;
}): ReactNode {
  return (
    most !== null && (
      <span
        title={title}
        className={clsx("whitespace-nowrap tabular-nums", count > most ? "font-semibold text-danger" : "text-muted")}
      >
        {formatCount(count)} / {formatCount(most)} {unit}
      </span>
    )
  );
}

function marksOf(text: string, { caption, hashtags }: Fit, limit: ChannelLimit): Span[] {
  const end = caption.overflowsAt ?? text.length;
  const extraTags = hashtags
    .slice(limit.hashtags ?? hashtags.length)
    .filter(({ start }) => start < end)
    .map((tag): Span => [tag.start, Math.min(end, tag.start + tag.text.length)]);
  return end < text.length ? [...extraTags, [end, text.length]] : extraTags;
}

interface CaptionEditorProps {
  draft: Draft;
  channel: Channel;
  fit: Fit;
  limit: ChannelLimit;
  isLocked: boolean;
}

function TitleEditor({ draft, channel, fit, limit, isLocked }: CaptionEditorProps): ReactElement {
  const id = useId();
  const title = wordsOn(useStore(draft).content, channel).title ?? "";
  // A title is stored trimmed, which must not take the space from under the cursor.
  const [typed, setTyped] = useState(title);
  const shown = typed.trim() === title ? typed : title;
  const change = (text: string): void => {
    setTyped(text);
    const emptied = channel === draft.get().content.channel ? null : "";
    edit(draft, (content) => withText(content, { channel, field: "title" }, text.trim() || emptied));
  };
  return (
    <div className="mb-2 flex flex-col gap-1">
      <div className="flex justify-between text-xs">
        <label htmlFor={id} className="font-medium">
          Title
        </label>
        <Count count={fit.title.length} most={limit.title} />
      </div>
      <MarkedInput
        id={id}
        value={shown}
        readOnly={isLocked}
        placeholder="Name the video"
        marks={fit.title.overflowsAt === undefined ? [] : [[fit.title.overflowsAt, shown.length]]}
        onChange={({ target }) => change(target.value.replace(/[\r\n\t]+/g, " "))}
      />
    </div>
  );
}

function Sharing({ draft, channel }: Pick<CaptionEditorProps, "draft" | "channel">): ReactNode {
  const { content } = useStore(draft);
  const other = content.other_channels.find((each) => each.channel === channel);
  const first = channels[content.channel];
  if (!other) {
    const sharing = content.other_channels
      .filter(({ caption }) => caption === null)
      .map((each) => channels[each.channel]);
    return (
      sharing.length > 0 && (
        <p className="text-muted text-xs">Also used on {new Intl.ListFormat("en-GB").format(sharing)}.</p>
      )
    );
  }
  if (other.caption === null)
    return (
      <p className="text-muted text-xs">
        The same as on {first}. Type here to give {channels[channel]} its own.
      </p>
    );
  const share = (): void =>
    editUndoably(draft, `${channels[channel]} uses the ${first} caption`, (now) =>
      withText(now, { channel, field: "caption" }, null),
    );
  return (
    <button type="button" onClick={share} className="link self-start text-xs">
      Use the {first} caption instead
    </button>
  );
}

/** What the post says on one channel, against that channel's limits. */
export function CaptionEditor(props: CaptionEditorProps): ReactElement {
  const { draft, channel, fit, limit, isLocked } = props;
  const id = useId();
  const { caption } = wordsOn(useStore(draft).content, channel);
  const counting = countings[channel];
  return (
    <div className="flex flex-col gap-1">
      {hasTitle(channel) && <TitleEditor {...props} />}
      <div className="flex gap-3 text-xs">
        <label htmlFor={id} className="grow font-medium">
          {captionLabel(channel)}
        </label>
        <Count count={fit.hashtags.length} most={limit.hashtags} unit="hashtags" />
        <Count
          count={fit.caption.length}
          most={limit.caption}
          unit={counting === "bytes" ? "bytes" : undefined}
          title={howCounted[counting]}
        />
      </div>
      <MarkedInput
        key={channel}
        id={id}
        value={caption}
        readOnly={isLocked}
        placeholder={`Write for ${channels[channel]}…`}
        aria-describedby={`${id}-warnings`}
        marks={marksOf(caption, fit, limit)}
        onChange={({ target }) =>
          edit(draft, (content) => withText(content, { channel, field: "caption" }, target.value))
        }
        className="min-h-36"
      />
      <div id={`${id}-warnings`} className="flex flex-col gap-1 text-xs empty:hidden">
        {fit.warnings.map((warning) => (
          <p key={warning} className="flex gap-1.5 text-danger">
            <TriangleAlert />
            {warning}
          </p>
        ))}
        {fit.caption.overflowsAt !== undefined && howCounted[counting] && (
          <p className="pl-5.5 text-muted">{howCounted[counting]}</p>
        )}
      </div>
      {!isLocked && <Sharing draft={draft} channel={channel} />}
    </div>
  );
}
