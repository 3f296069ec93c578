import { Paperclip } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { can } from "../../../../../db/model/permissions";
import { useMe } from "../../../data/me";
import { uploadFiles } from "../../../data/uploads";
import { Button } from "../../../ui/button";
import { isTyping } from "../../../ui/hooks";
import type { RecordKind } from "../../fields/field";
import type { Subject } from "../subject";

/** Cells or paragraphs that were copied come with a picture of themselves. */
function isRichText({ types }: DataTransfer): boolean {
  return types.includes("text/plain") && types.includes("text/html");
}

/** The button. While it shows, files that are dropped or pasted anywhere go to its record, if that is in front. */
export function AddFiles({ entity, record, takeDropped }: Subject & Pick<RecordKind, "takeDropped">): ReactNode {
  const mayAdd = can(useMe(), "update", entity);
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const add = (files: File[]): void => {
    if (!files.length) return;
    uploadFiles(entity, record.id, files);
    input.current?.parentElement?.scrollIntoView({ block: "nearest" });
  };

  const onEvent = useEffectEvent((event: DragEvent | ClipboardEvent) => {
    const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    const front = document.querySelector("[data-layer]") ?? document.querySelector("[data-peek]") ?? document;
    if (!data?.types.includes("Files") || !front.contains(input.current)) return;
    if (event.type === "paste" && isTyping(event.target) && isRichText(data)) return;
    event.preventDefault();
    // A drag leaves one element for the next all the time, and the window for none.
    setOver(event.type === "dragover" || (event.type === "dragleave" && Boolean((event as DragEvent).relatedTarget)));
    if (event.type === "drop" || event.type === "paste") add(takeDropped?.(record, [...data.files]) ?? [...data.files]);
  });
  useEffect(() => {
    const ended = new AbortController();
    for (const type of ["dragover", "dragleave", "drop", "paste"] as const)
      addEventListener(type, (event) => onEvent(event), { signal: ended.signal });
    return () => ended.abort();
  }, []);

  return (
    mayAdd && (
      <>
        <input
          ref={input}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            if (target.files) add([...target.files]);
            target.value = "";
          }}
        />
        <Button variant="quiet" icon={Paperclip} onPress={() => input.current?.click()}>
          Add files
        </Button>
        {isOver &&
          createPortal(
            <div className="pointer-events-none fixed inset-2 z-50 grid animate-appear place-items-center rounded-xl border-2 border-accent border-dashed bg-accent-soft/80 p-6">
              <p className="floating max-w-full truncate px-4 py-2 font-medium text-section">
                Drop to add to {record.name}
              </p>
            </div>,
            document.body,
          )}
      </>
    )
  );
}
