import { lazy } from "react";
import { channelsOf } from "../../../../db/model/post-steps";
import type { Post } from "../../../../db/model/posts";
import { channels, postFormats, postStatuses } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import { choice, defineRecord, longText, moment, type RecordKind, relation, text } from "../../kit/fields";
import type { FieldKind } from "../../kit/fields/field";
import { openDialog } from "../../ui/dialog";
import { ChannelMarks } from "./channel-mark";
import { publishTime } from "./publish-time";

const NewPostDialog = lazy(() => import("./new-post-dialog"));

const isPublished = (record: object): boolean => (record as Post).status === "published";

const channelField: FieldKind = (name) => ({
  ...choice("Channel", channels, { width: 150, isLocked: isPublished })(name),
  Display: ({ record }) => {
    const { channel, other_channels = [] } = record as Pick<Post, "channel"> & Partial<Post>;
    const post = { channel, other_channels };
    return (
      <span className="flex min-w-0 items-center gap-1.5">
        <ChannelMarks post={post} />
        <span aria-hidden className="truncate">
          {channelsOf(post)
            .map((each) => channels[each])
            .join(", ")}
        </span>
      </span>
    );
  },
});

export const postKind: RecordKind<"post"> = {
  ...defineRecord("post", {
    name: text("Name", { isRequired: true, isSortable: true }),
    client_id: relation("Client", "client", { isRequired: true, width: 160 }),
    status: choice("Status", postStatuses, { width: 170 }),
    channel: channelField,
    format: choice("Format", postFormats, { width: 100, isLocked: isPublished }),
    publish_at: publishTime,
    owner_id: relation("Owner", "member", { noneLabel: "Unassigned" }),
    plan_id: relation("Plan", "content_plan", { params: (record) => ({ client_id: (record as Post).client_id }) }),
    theme: text("Theme", { isNullable: true, width: 160 }),
    title: text("Title", { isNullable: true, isReadOnly: true }),
    caption: longText("Caption", { isReadOnly: true, width: 300 }),
    notes: longText("Internal notes"),
    updated_at: moment("Updated", { isSortable: true }),
  }),
  savesAsTyped: true,
};

/** `day` is a day in the client's time zone. Any field of a post can be inherited too. */
export function openNewPost(inherited: Values & { day?: string } = {}): void {
  void openDialog(<NewPostDialog inherited={inherited} />);
}
