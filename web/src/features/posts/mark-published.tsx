import { CircleCheck } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { limits } from "../../../../db/model/limits";
import type { Post } from "../../../../db/model/posts";
import type { Params } from "../../data/http";
import { fetchRecords } from "../../data/records";
import { ActionButton } from "../../kit/action";
import type { Selection } from "../../kit/table/use-selection";
import { openDialog } from "../../ui/dialog";
import { formatCount } from "../../ui/format";

const PublishDialog = lazy(() => import("./publish-dialog"));

/** Asks for the posts' addresses. For one that is published already, also for its results. */
export function openPublishDialog(posts: Post[]): void {
  void openDialog(<PublishDialog posts={posts} />);
}

const isUnpublished = ({ status }: Post): boolean => status !== "published";

export interface BulkActionProps {
  /** Those of the selected posts that are in the list. */
  records: readonly Post[];
  /** All of them. */
  load: () => Promise<readonly Post[]>;
}

export function selectedPosts({ records, isEverything }: Selection<Post>, params: Params): BulkActionProps {
  const load = async (): Promise<readonly Post[]> => {
    const all = isEverything ? (await fetchRecords<Post>("post", params, limits.bulk + 1)).items : records;
    if (all.length > limits.bulk) throw new Error(`Filter down to ${formatCount(limits.bulk)} posts first.`);
    return all;
  };
  return { records, load };
}

export function BulkPublishButton({ records, load }: BulkActionProps): ReactNode {
  const open = async (): Promise<void> => openPublishDialog((await load()).filter(isUnpublished));
  return (
    records.some(isUnpublished) && (
      <ActionButton icon={CircleCheck} action={open}>
        Mark as published
      </ActionButton>
    )
  );
}
