import type { ReactElement } from "react";
import { BulkRequestButton } from "../features/approval/bulk-request";
import { postKind } from "../features/posts/post-fields";
import { PostTable } from "../features/posts/post-views";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu } from "../kit/collection/view-bar";
import { PostsScreen } from "./posts-screen";

export function PostsPage(): ReactElement {
  const posts = useCollection(postKind, { defaults: { sort: "-publish_at" } });
  return (
    <PostsScreen title="All Posts" of={posts} controls={<DisplayMenu of={posts} />}>
      <PostTable of={posts} BulkAction={BulkRequestButton} />
    </PostsScreen>
  );
}
