import clsx from "clsx";
import { ArrowLeft, ArrowRight, ImagePlus, Trash } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button as AriaButton, FileTrigger } from "react-aria-components";
import { isVideo, postLimits } from "../../../../db/model/post-steps";
import type { Media } from "../../../../db/model/posts";
import { uploads } from "../../data/uploads";
import { UploadRow } from "../../kit/record/files/file-list";
import { IconButton } from "../../ui/button";
import { useStore } from "../../ui/store";
import { addMedia } from "./add-media";
import { edit, editUndoably } from "./draft-saving";
import type { Draft } from "./draft-state";
import { MediaThumbnail } from "./thumbnail";

const tileClass = "aspect-square w-full rounded-lg";

function nameOf(item: Media, index: number): string {
  return `${isVideo(item) ? "Video" : "Image"} ${index + 1}`;
}

function move(draft: Draft, item: Media, to: number): void {
  edit(draft, (content) => ({
    ...content,
    media: content.media.filter(({ file_id }) => file_id !== item.file_id).toSpliced(to, 0, item),
  }));
}

function Chosen({ draft, media, item }: { draft: Draft; media: Media[]; item: Media }): ReactElement {
  const index = media.indexOf(item);
  const name = nameOf(item, index);
  const describe = (alt: string): void =>
    edit(draft, (content) => ({ ...content, media: content.media.with(index, { ...item, alt }) }));
  const remove = (): void =>
    editUndoably(draft, `${name} removed`, (content) => ({ ...content, media: content.media.toSpliced(index, 1) }));
  return (
    <div className="flex items-center gap-0.5">
      <input
        aria-label={`Alt text of ${name.toLowerCase()}`}
        placeholder={`Alt text of ${name.toLowerCase()}`}
        maxLength={postLimits.altLength}
        value={item.alt}
        onChange={({ target }) => describe(target.value)}
        className="input mr-1"
      />
      <IconButton
        label="Move earlier"
        icon={ArrowLeft}
        isDisabled={!index}
        onPress={() => move(draft, item, index - 1)}
      />
      <IconButton
        label="Move later"
        icon={ArrowRight}
        isDisabled={index === media.length - 1}
        onPress={() => move(draft, item, index + 1)}
      />
      <IconButton label={`Remove ${name.toLowerCase()}`} icon={Trash} onPress={remove} />
      <span role="status" className="sr-only">
        {name} of {media.length}
      </span>
    </div>
  );
}

export function MediaEditor({ draft, isLocked }: { draft: Draft; isLocked: boolean }): ReactElement {
  const { post, content } = useStore(draft);
  const { media } = content;
  const [chosenId, setChosenId] = useState<string>();
  const [dragged, setDragged] = useState<Media>();
  const chosen = media.find(({ file_id }) => file_id === chosenId) ?? media[0];
  const coming = useStore(uploads).filter(({ recordId, asMedia }) => recordId === post.id && asMedia);
  return (
    <section aria-label="Media" className="flex flex-col gap-2">
      <div className="grid grid-cols-[repeat(auto-fill,minmax(3.75rem,1fr))] gap-2">
        {media.map((item, index) => (
          <button
            key={item.file_id}
            type="button"
            aria-label={`${nameOf(item, index)}${item.alt && " · ALT"}`}
            aria-pressed={item === chosen}
            disabled={isLocked}
            draggable={!isLocked}
            onClick={() => setChosenId(item.file_id)}
            onDragStart={({ dataTransfer }) => {
              dataTransfer.setData("application/x-media", item.file_id);
              setDragged(item);
              setChosenId(item.file_id);
            }}
            onDragEnd={() => setDragged(undefined)}
            onDragOver={(event) => dragged && event.preventDefault()}
            onDrop={() => dragged && move(draft, dragged, index)}
            className={clsx(
              "relative rounded-lg ring-offset-2 ring-offset-surface",
              item === chosen && !isLocked && media.length > 1 && "ring-2 ring-accent",
              item === dragged && "opacity-40",
            )}
          >
            <MediaThumbnail media={item} className={`${tileClass} border`} />
            <span
              aria-hidden
              className="absolute bottom-1 left-1 rounded-sm bg-black/70 px-1 text-[10px] text-white leading-4"
            >
              {index + 1}
              {item.alt && " · ALT"}
            </span>
          </button>
        ))}
        {!isLocked && (
          <FileTrigger
            allowsMultiple
            acceptedFileTypes={["image/*", "video/*"]}
            onSelect={(files) => addMedia(post, [...(files ?? [])])}
          >
            <AriaButton
              aria-label="Add images or video"
              className={clsx(
                "flex items-center justify-center gap-2 border border-edge border-dashed text-muted transition-colors hover:bg-subtle hover:text-ink",
                media.length ? tileClass : "col-span-full h-18 rounded-lg px-3",
              )}
            >
              <ImagePlus className="size-5" />
              {!media.length && (
                <span>
                  Add images or video<span className="pointer-coarse:hidden">, or drop or paste them</span>
                </span>
              )}
            </AriaButton>
          </FileTrigger>
        )}
      </div>
      <ul className="-mx-2 empty:hidden">
        {coming.map((upload) => (
          <UploadRow key={upload.id} upload={upload} />
        ))}
      </ul>
      {chosen && !isLocked && <Chosen draft={draft} media={media} item={chosen} />}
    </section>
  );
}
