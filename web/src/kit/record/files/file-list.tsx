import {
  CircleAlert,
  Download,
  File,
  FileImage,
  FileMusic,
  FilePlay,
  Trash,
  Upload as UploadIcon,
  X,
} from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import type { StoredFile } from "../../../../../db/model/collaboration";
import { entities } from "../../../../../db/model/entities";
import { can, may } from "../../../../../db/model/permissions";
import { deleteFromFeeds, pathOn, useFeed } from "../../../data/feeds";
import { useMe } from "../../../data/me";
import { dropUpload, mostMegabytes, sendUpload, type Upload, uploads } from "../../../data/uploads";
import { Button, buttonClass, IconButton } from "../../../ui/button";
import { openDialog } from "../../../ui/dialog";
import { formatSize } from "../../../ui/format";
import { ProgressBar } from "../../../ui/marks";
import { useStore } from "../../../ui/store";
import { TimeAgo } from "../../../ui/time-ago";
import { FeedPlaceholder, ShowEarlier } from "../feed-parts";
import type { Subject } from "../subject";
import { downloadUrlOf, FilePreview } from "./file-preview";

const icons = { image: FileImage, video: FilePlay, audio: FileMusic };
/** A thumbnail is the image itself, so a large one loads only when it is opened. */
const thumbnailBytes = 5 * 1024 ** 2;

const rowClass = "group relative flex items-center gap-2.5 rounded-md px-2 py-1";
const tileClass = "grid size-9 shrink-0 place-items-center overflow-hidden rounded-md border bg-subtle text-muted";
const nameClass = "block max-w-full truncate text-left font-medium";

function Thumbnail({ file: { preview, size, url } }: { file: StoredFile }): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const Icon = preview ? icons[preview] : File;
  if (preview !== "image" || size > thumbnailBytes || url === brokenUrl) return <Icon />;
  return <img src={url} alt="" loading="lazy" onError={() => setBrokenUrl(url)} className="size-9 object-cover" />;
}

function FileRow({ file, isElsewhere }: { file: StoredFile; isElsewhere: boolean }): ReactElement {
  const me = useMe();
  const { id, entity, name } = file;
  const mayDelete = can(me, "update", entity) && (file.user_id === me.id || may(me, "others.delete"));
  const opener = `${nameClass} after:absolute after:inset-0`;
  return (
    <li className={`${rowClass} hover:bg-subtle`}>
      <span className={tileClass}>
        <Thumbnail file={file} />
      </span>
      <div className="min-w-0 grow">
        {file.preview ? (
          <button type="button" onClick={() => openDialog(<FilePreview file={file} />)} className={opener}>
            {name}
          </button>
        ) : (
          <a href={downloadUrlOf(file)} download className={opener}>
            {name}
          </a>
        )}
        <p className="truncate text-muted text-xs">
          {formatSize(file.size)} · {file.user_name} · <TimeAgo moment={file.created_at} />
        </p>
        {isElsewhere && (
          <Link
            to={entities[entity].href(file.record_id)}
            className="link relative block w-fit max-w-full truncate text-xs"
          >
            {file.record_name}
          </Link>
        )}
      </div>
      <span className="on-hover relative flex">
        <a
          href={downloadUrlOf(file)}
          download
          aria-label={`Download ${name}`}
          className={`${buttonClass("quiet")} w-control`}
        >
          <Download />
        </a>
        {mayDelete && (
          <IconButton label={`Delete ${name}`} icon={Trash} onPress={() => deleteFromFeeds(entity, "File", id)} />
        )}
      </span>
    </li>
  );
}

export function UploadRow({ upload }: { upload: Upload }): ReactElement {
  const { file, percent, failure } = upload;
  return (
    <li className={rowClass}>
      <span className={tileClass}>{failure ? <CircleAlert className="text-danger" /> : <UploadIcon />}</span>
      <div className="min-w-0 grow">
        <p className={nameClass}>{file.name}</p>
        {failure ? (
          <p className="text-danger text-xs">{failure.reason}</p>
        ) : (
          <div role="progressbar" aria-label={`Uploading ${file.name}`} aria-valuenow={percent}>
            <ProgressBar percent={percent} />
          </div>
        )}
      </div>
      {failure?.mayRetry && <Button onPress={() => sendUpload(upload)}>Retry</Button>}
      <IconButton
        label={`${failure ? "Dismiss" : "Cancel"} ${file.name}`}
        icon={X}
        onPress={() => dropUpload(upload)}
      />
    </li>
  );
}

/** A record's files, and those on their way to it. */
export function FileList({ entity, record, empty }: Subject & { empty?: ReactNode }): ReactElement {
  const files = useFeed<StoredFile>(entity, pathOn(entity, record.id, "files"));
  const coming = useStore(uploads).filter(
    ({ id, recordId, asMedia }) => recordId === record.id && !asMedia && !files.data?.some((file) => file.id === id),
  );
  const hint = can(useMe(), "update", entity)
    ? `Drop or paste files here, of up to ${mostMegabytes} MB each.`
    : "No files.";
  return (
    <>
      <ul className="empty:hidden">
        {coming.map((upload) => (
          <UploadRow key={upload.id} upload={upload} />
        ))}
        {files.data?.map((file) => (
          <FileRow key={file.id} file={file} isElsewhere={file.record_id !== record.id} />
        ))}
      </ul>
      <FeedPlaceholder of={files} name="files" />
      {files.data?.length === 0 && !coming.length && (empty ?? <p className="px-2 text-muted">{hint}</p>)}
      <ShowEarlier of={files} />
    </>
  );
}
