import { Image, Upload } from "lucide-react";
import { type ReactElement, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { capitalized } from "../../../db/model/words";
import { refresh } from "../data/cache";
import { apiBase, apiFetch } from "../data/http";
import { pictureUrl } from "../data/pictures";
import { Button } from "../ui/button";
import { shrunk } from "../ui/shrink";
import { notify } from "../ui/toast";
import { ActionButton, attempt } from "./action";

const maxSide = 512;

/** A photo from a phone is far larger than it is ever shown, and tells where it was taken. Drawing it anew mends both. */
async function shrink(file: File): Promise<Blob> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error("Choose a PNG, JPEG, GIF or WebP image.");
  });
  return shrunk(image, maxSide, "image/webp");
}

interface PictureInputProps {
  noun: "picture" | "logo";
  /** Where it is put and deleted. */
  path: string;
  id: string | null;
}

export function PictureInput({ noun, path, id }: PictureInputProps): ReactElement {
  const [isSending, setSending] = useState(false);
  const send = async (body?: Blob): Promise<void> => {
    await apiFetch(apiBase + path, { method: body ? "PUT" : "DELETE", body });
    refresh("member", "workspace");
    notify.success(`${capitalized(noun)} ${body ? "saved" : "removed"}`);
  };
  const upload = async (files: FileList | null): Promise<void> => {
    const file = files?.[0];
    if (!file) return;
    setSending(true);
    await attempt(async () => send(await shrink(file)));
    setSending(false);
  };
  const frame = `h-14 shrink-0 border ${noun === "logo" ? "rounded-lg" : "w-14 rounded-full"}`;
  // A logo is often wide, and drawn for white paper.
  const fit = noun === "logo" ? "max-w-40 bg-white object-contain p-1" : "bg-subtle object-cover";
  return (
    <div className="flex flex-wrap items-center gap-2">
      {id ? (
        <img src={pictureUrl(id)} alt={`Current ${noun}`} className={`${frame} ${fit}`} />
      ) : (
        <span className={`${frame} grid w-14 place-items-center bg-subtle text-muted`}>
          <Image />
        </span>
      )}
      <FileTrigger acceptedFileTypes={["image/png", "image/jpeg", "image/gif", "image/webp"]} onSelect={upload}>
        <Button icon={Upload} isPending={isSending} className="ml-1">{`Upload ${noun}`}</Button>
      </FileTrigger>
      {id && <ActionButton variant="quiet" action={() => send()}>{`Remove ${noun}`}</ActionButton>}
    </div>
  );
}
