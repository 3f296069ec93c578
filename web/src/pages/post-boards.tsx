import type { ReactElement } from "react";
import { unpublishedStatuses } from "../../../db/model/publishing";
import { postKind } from "../features/posts/post-fields";
import { PostBoard } from "../features/posts/post-views";
import { useCollection } from "../kit/collection/use-collection";
import { PostsScreen } from "./posts-screen";

export function PostsByChannelPage(): ReactElement {
  const posts = useCollection(postKind, { defaults: { status: unpublishedStatuses.join() } });
  return (
    <PostsScreen title="Posts by Channel" of={posts}>
      <PostBoard of={posts} by="channel" />
    </PostsScreen>
  );
}

export function PostsByStatusPage(): ReactElement {
  const posts = useCollection(postKind);
  return (
    <PostsScreen title="Posts by Status" of={posts}>
      <PostBoard of={posts} by="status" />
    </PostsScreen>
  );
}
