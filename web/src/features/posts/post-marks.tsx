import { AlarmClock } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import type { Post } from "../../../../db/model/posts";
import { isDue } from "../../../../db/model/publishing";
import { postStatuses } from "../../../../db/model/vocabulary";
import { ChoiceMark } from "../../kit/fields/marks";

export const weDoNotPost = "Revel does not post to the networks.";

const longestTimeoutMs = 2 ** 31 - 1;

/** Turns true at the post's time, also on a screen that has been left open. */
export function useIsDue(post: Post): boolean {
  const [, setWokenAt] = useState<string | null>(null);
  const { publish_at } = post;
  useEffect(() => {
    const wait = Date.parse(publish_at ?? "") - Date.now();
    if (!(wait > 0 && wait < longestTimeoutMs)) return;
    const timer = setTimeout(() => setWokenAt(publish_at), wait + 50);
    return () => clearTimeout(timer);
  }, [publish_at]);
  return isDue(post, new Date().toISOString());
}

export function DueMark({ record }: { record: Post }): ReactNode {
  return (
    useIsDue(record) && (
      <span className="flex shrink-0 items-center gap-1 font-medium text-warning text-xs">
        <AlarmClock className="size-3.5" />
        Due
      </span>
    )
  );
}

export function StatusMark({ record: { status } }: { record: Post }): ReactElement {
  return (
    <span role="img" aria-label={postStatuses[status]} title={postStatuses[status]} className="shrink-0">
      <ChoiceMark value={status} />
    </span>
  );
}
