import type { ReactElement } from "react";
import type { Post } from "../../../db/model/posts";

import { WriteWithAi } from "../features/ai/write-with-ai";

import { ApprovalPanel } from "../features/approval/approval-panel";

import { TasksOfPost } from "../features/content-plans/post-tasks";
import { PostEditor } from "../features/posts/post-editor";
import { postKind } from "../features/posts/post-fields";
import { useIsDue } from "../features/posts/post-marks";
import { PublishingPanel } from "../features/posts/publishing-panel";
import { PageBody } from "../kit/page";
import { Conversation } from "../kit/record/conversation";
import { Properties, TextSection } from "../kit/record/properties";
import { RecordPage } from "../kit/record/record-page";

const mainNames = ["status", "publish_at", "client_id"];
const otherNames = ["plan_id", "owner_id", "theme"];

function Writing({ post }: { post: Post }): ReactElement {
  // Whoever opens a post that is due has come to publish it.
  const isDue = useIsDue(post);
  return (
    <div className="min-w-0">
      {isDue && (
        <div className="-mt-px border-b bg-subtle">
          <PublishingPanel post={post} />
        </div>
      )}
      <PostEditor key={post.id} post={post} tools={(channel) => <WriteWithAi post={post} channel={channel} />} />
    </div>
  );
}

function Details({ post, propertyNames }: { post: Post; propertyNames: string[] }): ReactElement {
  const isDue = useIsDue(post);
  return (
    <div className="pt-3">
      <Properties kind={postKind} record={post} names={propertyNames} />
      <ApprovalPanel post={post} />
      {!isDue && <PublishingPanel post={post} />}
      <TasksOfPost post={post} />
      <TextSection kind={postKind} record={post} name="notes" />
    </div>
  );
}

/** What the side panel of a list shows. */
export function PostPanel({ post }: { post: Post }): ReactElement {
  return (
    <div className="divide-y">
      <Properties kind={postKind} record={post} names={mainNames} />
      <Writing post={post} />
      <Details post={post} propertyNames={otherNames} />
    </div>
  );
}

export function PostPage(): ReactElement {
  return (
    <RecordPage kind={postKind}>
      {(post) => (
        <PageBody>
          <h2 className="sr-only">Post</h2>
          <div className="grid min-h-full grid-cols-1 xl:grid-cols-[minmax(0,1fr)_21rem] xl:grid-rows-[auto_1fr]">
            <Writing post={post} />
            <div className="max-xl:border-t xl:row-span-2 xl:border-l">
              <Details post={post} propertyNames={[...mainNames, ...otherNames]} />
            </div>
            <div className="pb-16">
              <Conversation kind={postKind} record={post} />
            </div>
          </div>
        </PageBody>
      )}
    </RecordPage>
  );
}
