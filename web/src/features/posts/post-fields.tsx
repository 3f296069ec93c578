import { lazy } from "react";
import { channelChanges, mediaChanges, textChanges } from "../../../../db/model/post-edits";
import { channelsOf, contentFields, isShownToClient, nameFor } from "../../../../db/model/post-steps";
import type { Post } from "../../../../db/model/posts";
import { withChannelSwapped } from "../../../../db/model/publishing";
import { type Channel, channels, postFormats, postStatuses } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import { choice, defineRecord, longText, moment, type RecordKind, relation, shown, text } from "../../kit/fields";
import { dayFiltering } from "../../kit/fields/day";
import type { Field, FieldKind } from "../../kit/fields/field";
import { openDialog } from "../../ui/dialog";
import { confirmAskingAgain } from "./asking-again";
import { ChannelMarks } from "./channel-mark";
import { publishTime } from "./publish-time";

const NewPostDialog = lazy(() => import("./new-post-dialog"));

const isPublished = (record: object): boolean => (record as Post).status === "published";

type Describe = (before: Post, after: Post) => ReturnType<NonNullable<Field["describeChange"]>>;

function described(kind: FieldKind, describe: Describe): FieldKind {
  return (name) => ({ ...kind(name), describeChange: (before, after) => describe(before as Post, after as Post) });
}

/** An event holds only the fields that it changed, so the post's own texts are left to their fields. */
const otherChannels = described(
  shown<Post>("Other channels", (post) => post.other_channels.map(({ channel }) => channels[channel]).join(", ")),
  (before, after) => [
    ...channelChanges(before, after),
    ...textChanges({ ...before, caption: after.caption, title: after.title }, after),
  ],
);

/** Its filter has another name, since `format` asks a list for CSV. */
const formatField: FieldKind = (name) => ({
  ...choice("Format", postFormats, { width: 100, isLocked: isPublished, isFilterable: false })(name),
  filtering: choice("Format", postFormats)("post_format").filtering,
});

const channelField: FieldKind = (name) => ({
  ...choice("Channel", channels, { width: 150, isLocked: isPublished })(name),
  groupsOf: (record) => channelsOf(record as Post),
  valuesOfMove: (record, from, to) => withChannelSwapped(record as Post, from as Channel, to as Channel),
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
    name: described(text("Name", { isRequired: true, isSortable: true }), (_before, after) =>
      after.name === nameFor(after) ? [] : [`named it ${after.name}`],
    ),
    client_id: relation("Client", "client", { isRequired: true, width: 160 }),
    status: choice("Status", postStatuses, { width: 170 }),
    channel: channelField,
    format: formatField,
    publish_at: (name) => ({ ...publishTime(name), filtering: dayFiltering("publish_date") }),
    owner_id: relation("Owner", "member", { noneLabel: "Unassigned" }),
    plan_id: relation("Plan", "content_plan", { params: (record) => ({ client_id: (record as Post).client_id }) }),
    theme: text("Theme", { isNullable: true, width: 160 }),
    title: text("Title", { isNullable: true, isReadOnly: true }),
    caption: longText("Caption", { isReadOnly: true, width: 300 }),
    other_channels: otherChannels,
    media: described(
      shown<Post>("Media", ({ media }) => String(media.length || "")),
      (before, after) => mediaChanges(before.media, after.media),
    ),
    notes: longText("Internal notes"),
    updated_at: moment("Updated", { isSortable: true }),
  }),
  savesAsTyped: true,
  beforeEdit: async ({ record, values }) =>
    isShownToClient((record as Post).status) &&
    contentFields.some((field) => field in values) &&
    !(await confirmAskingAgain(record as Post)),
  takeDropped: (record, files) => {
    const media = isPublished(record) ? [] : files.filter(({ type }) => /^(image|video)\//.test(type));
    if (media.length) void import("./add-media").then(({ addMedia }) => addMedia(record as Post, media));
    return files.filter((file) => !media.includes(file));
  },
};

/** `day` is a day in the client's time zone. Any field of a post can be inherited too. */
export function openNewPost(inherited: Values & { day?: string } = {}): void {
  void openDialog(<NewPostDialog kind={postKind} inherited={inherited} />);
}
