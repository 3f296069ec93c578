import { lazy, type ReactElement, Suspense } from "react";
import { postKind } from "../features/posts/post-fields";
import { Peek } from "../kit/record/peek";
import { Spinner } from "../ui/states";

const PostPanel = lazy(async () => ({ default: (await import("./post")).PostPanel }));

export function PostPeek(): ReactElement {
  return (
    <Peek kind={postKind}>
      {(post) => (
        <Suspense fallback={<Spinner />}>
          <PostPanel post={post} />
        </Suspense>
      )}
    </Peek>
  );
}
