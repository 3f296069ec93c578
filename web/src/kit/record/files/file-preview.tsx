// biome-ignore-all lint/a11y/useMediaCaption: people's own files come without captions.
import { Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { StoredFile } from "../../../../../db/model/collaboration";
import { buttonClass } from "../../../ui/button";
import { Dialog, DialogBody, DialogFooter } from "../../../ui/dialog";

export function downloadUrlOf({ url }: StoredFile): string {
  return `${url}&download=true`;
}

function Media({ file }: { file: StoredFile }): ReactElement {
  const [hasFailed, setFailed] = useState(false);
  const shared = {
    src: file.url,
    onError: () => setFailed(true),
    className: "mx-auto max-h-[64vh] max-w-full rounded-md",
  };
  if (hasFailed)
    return <p className="py-12 text-center text-muted">This browser cannot show the file. Download it instead.</p>;
  if (file.preview === "image") return <img {...shared} alt={file.name} />;
  return file.preview === "video" ? <video {...shared} controls playsInline /> : <audio {...shared} controls />;
}

export function FilePreview({ file }: { file: StoredFile }): ReactElement {
  return (
    <Dialog title={file.name} width={file.preview === "audio" ? "narrow" : "wide"}>
      <DialogBody>
        <Media file={file} />
      </DialogBody>
      <DialogFooter>
        <a href={downloadUrlOf(file)} download className={`${buttonClass()} px-2.5`}>
          <Download />
          Download file
        </a>
      </DialogFooter>
    </Dialog>
  );
}
