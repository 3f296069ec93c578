import clsx from "clsx";
import type { ReactElement } from "react";
import { PostCalendar } from "../features/posts/post-calendar";
import { postKind } from "../features/posts/post-fields";
import { UndatedPosts, UndatedToggle, useShowsUndated } from "../features/posts/undated-posts";
import { useCollection } from "../kit/collection/use-collection";
import { PostsScreen } from "./posts-screen";

export function PostCalendarPage(): ReactElement {
  const posts = useCollection(postKind);
  const showsUndated = useShowsUndated();
  return (
    <PostsScreen title="Content Calendar" of={posts} controls={<UndatedToggle of={posts} />}>
      <div className="flex min-h-0 grow basis-0">
        <div className={clsx("flex min-w-0 grow flex-col", showsUndated && "max-md:hidden")}>
          <PostCalendar of={posts} />
        </div>
        {showsUndated && <UndatedPosts of={posts} />}
      </div>
    </PostsScreen>
  );
}
