import { type ReactElement, type ReactNode, useState } from "react";
import { isShownToClient } from "../../../../db/model/post-steps";
import type { Post, PostVersion } from "../../../../db/model/posts";
import { storeRecords } from "../../data/cache";
import { pathOn, useFeed } from "../../data/feeds";
import { request } from "../../data/http";
import { inTurn } from "../../data/pending";
import { useRecord } from "../../data/records";
import { ActionButton } from "../../kit/action";
import { FeedPlaceholder, ShowEarlier } from "../../kit/record/feed-parts";
import { Dialog, DialogBody, DialogFooter, useCloseDialog } from "../../ui/dialog";
import { Tag } from "../../ui/marks";
import { TimeAgo } from "../../ui/time-ago";
import { notify } from "../../ui/toast";
import { askingAgainText } from "./asking-again";
import { ChannelPreview } from "./channel-preview";
import { useMediaUrl } from "./media-urls";
import { VersionChanges } from "./version-changes";

function Comparison({
  post,
  versions,
  chosen,
}: {
  post: Post;
  versions: PostVersion[];
  chosen: PostVersion;
}): ReactElement {
  const [otherNumber, setOtherNumber] = useState(chosen.version - 1);
  const others = versions.filter((each) => each !== chosen);
  const other = others.find(({ version }) => version === otherNumber) ?? others[0];
  const [before, after] = other && other.version > chosen.version ? [chosen, other] : [other, chosen];
  const urlOf = useMediaUrl(chosen.content.media);
  return (
    <>
      <section aria-label="Changes" className="flex min-w-0 flex-col gap-3">
        {before ? (
          <>
            <div className="flex flex-wrap items-center justify-between gap-2">
              <h2 className="font-semibold">
                From version {before.version} to {after.version}
              </h2>
              <select
                aria-label="Compare with"
                className="input w-auto"
                value={other?.version}
                onChange={({ target }) => setOtherNumber(Number(target.value))}
              >
                {others.map(({ version }) => (
                  <option key={version} value={version}>{`Compare with version ${version}`}</option>
                ))}
              </select>
            </div>
            <VersionChanges before={before.content} after={after.content} />
          </>
        ) : (
          <p className="text-muted">This is the only version so far. Each later one shows here with what it changed.</p>
        )}
      </section>
      <ChannelPreview content={chosen.content} account={post.client_name} urlOf={urlOf} />
    </>
  );
}

function Restoring({ post, version }: { post: Post; version: number }): ReactElement {
  const close = useCloseDialog();
  const asksAgain = isShownToClient(post.status);
  const isPublished = post.status === "published";
  const restore = async (): Promise<void> => {
    storeRecords("post", [
      await inTurn(() => request<Post>("POST", pathOn("post", post.id, "restore-version"), { version })),
    ]);
    notify.success(`Version ${version} restored`);
    close();
  };
  const usual = isPublished ? "A published post stays as it went out." : "Restoring makes a new version. None is lost.";
  return (
    <DialogFooter>
      <p className="grow text-muted">{asksAgain ? askingAgainText(post) : usual}</p>
      <ActionButton variant="primary" isDisabled={isPublished || version === post.version} action={restore}>
        {`Restore version ${version}${asksAgain ? " and ask again" : ""}`}
      </ActionButton>
    </DialogFooter>
  );
}

export default function VersionsDialog({ id }: { id: string }): ReactNode {
  const post = useRecord("post", id).data;
  const feed = useFeed<PostVersion>("post", pathOn("post", id, "versions"));
  const versions = feed.data ?? [];
  const [chosenNumber, setChosenNumber] = useState<number>();
  const chosen = versions.find(({ version }) => version === chosenNumber) ?? versions[0];
  return (
    <Dialog title="Versions" width="wide">
      <DialogBody>
        <FeedPlaceholder of={feed} name="versions" />
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[12rem_minmax(0,1fr)_19rem]">
          <div className="flex flex-col gap-0.5 overflow-y-auto max-lg:max-h-44">
            {versions.map(({ version, user_name, created_at }) => (
              <button
                key={version}
                type="button"
                aria-pressed={version === chosen?.version}
                onClick={() => setChosenNumber(version)}
                className="shrink-0 rounded-md px-2 py-1.5 text-left hover:bg-subtle aria-pressed:bg-hover"
              >
                <span className="flex items-center justify-between gap-1 font-medium">
                  Version {version}{" "}
                  {version === post?.version && <Tag>{post.approved_at ? "Approved" : "Current"}</Tag>}
                </span>
                <span className="block text-muted text-xs">
                  {user_name ?? "Automation"} · <TimeAgo moment={created_at} />
                </span>
              </button>
            ))}
            <ShowEarlier of={feed} />
          </div>
          {post && chosen && <Comparison key={chosen.version} post={post} versions={versions} chosen={chosen} />}
        </div>
      </DialogBody>
      {post && chosen && <Restoring post={post} version={chosen.version} />}
    </Dialog>
  );
}
