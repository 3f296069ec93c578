import { CalendarDays } from "lucide-react";
import type { ComponentType, ReactElement } from "react";
import type { Post } from "../../../../db/model/posts";
import { postFormats } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import { Board } from "../../kit/board/board";
import type { Collection } from "../../kit/collection/use-collection";
import { CreateButton } from "../../kit/form/open-create";
import { ImportLink } from "../../kit/import-link";
import { Table } from "../../kit/table/table";
import { useIsPhone } from "../../ui/hooks";
import { Avatar } from "../../ui/marks";
import { EmptyState } from "../../ui/states";
import { addPost } from "./add-post";
import { ChannelMarks } from "./channel-mark";
import { type BulkActionProps, BulkPublishButton, selectedPosts } from "./mark-published";
import { DueMark, StatusMark } from "./post-marks";
import { publishTimeText } from "./publish-time";
import { PostThumbnail } from "./thumbnail";

export interface PostViewProps {
  of: Collection<"post">;
  /** What a new post takes from the page. */
  inherited?: Values;
}

function NoPosts({ of, inherited }: PostViewProps): ReactElement {
  return (
    <EmptyState
      icon={CalendarDays}
      title={of.filters.status ? "No posts to publish" : "No posts yet"}
      text="Write one for a client, or bring your plan from a sheet."
    >
      <CreateButton entity="post" label="Write a post" isMain={false} onPress={() => addPost(of, inherited)} />
      <ImportLink target="posts" />
    </EmptyState>
  );
}

function RowThumbnail({ record }: { record: Post }): ReactElement {
  return <PostThumbnail post={record} className="size-6 rounded-sm max-md:-mr-2 max-md:size-10" />;
}

export function PostTable({
  of,
  inherited,
  BulkAction,
}: PostViewProps & { BulkAction?: ComponentType<BulkActionProps> }): ReactElement {
  const details = useIsPhone()
    ? ["publish_at", "status"]
    : [inherited?.client_id ? "format" : "client_id", "channel", "publish_at", "status", "owner_id"];
  return (
    <Table
      of={of}
      columns={["name", ...details]}
      bulk={["status", "owner_id"]}
      bulkActions={(selection) => {
        const selected = selectedPosts(selection, of.params);
        return (
          <>
            {BulkAction && <BulkAction {...selected} />}
            <BulkPublishButton {...selected} />
          </>
        );
      }}
      Leading={RowThumbnail}
      Trailing={DueMark}
      empty={<NoPosts of={of} inherited={inherited} />}
    />
  );
}

function CardDetails({ record }: { record: Post }): ReactElement {
  return (
    <>
      <div className="flex items-center gap-2 text-muted text-xs">
        {record.media.length > 0 && <PostThumbnail post={record} className="size-10 rounded-md" />}
        <div className="flex min-w-0 flex-col gap-0.5">
          <span className="truncate">
            {record.client_name} · {postFormats[record.format]}
          </span>
          <span className="truncate">{publishTimeText(record) || "No date"}</span>
        </div>
      </div>
      <div className="flex min-h-5 flex-wrap items-center gap-1.5">
        <StatusMark record={record} />
        <ChannelMarks post={record} />
        <DueMark record={record} />
        <span className="ml-auto" title={record.owner_name ?? undefined}>
          {record.owner_name && <Avatar name={record.owner_name} />}
        </span>
      </div>
    </>
  );
}

export function PostBoard({ of, inherited, by }: PostViewProps & { by: "channel" | "status" }): ReactElement {
  return (
    <Board
      of={of}
      by={by}
      sort="publish_at"
      Details={CardDetails}
      onAdd={(values) => addPost(of, { ...inherited, ...values })}
      empty={<NoPosts of={of} inherited={inherited} />}
    />
  );
}
