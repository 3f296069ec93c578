import { z } from "zod";
import { BaseRecord, choice, givenMoment, id, line, longText, moment, name, storedId, text, website } from "./fields";
import { postLimits } from "./post-steps";
import { largestResult, resultKinds } from "./publishing";
import { channels, postFormats, postStatuses } from "./vocabulary";

export const OtherChannel = z.object({
  channel: choice(channels),
  caption: z.string().nullable().describe("Null means the post's own caption."),
  title: z.string().nullable(),
});
export type OtherChannel = z.infer<typeof OtherChannel>;

export const Media = z.object({ file_id: storedId, content_type: z.string(), alt: z.string() });
export type Media = z.infer<typeof Media>;

export const Publication = z.object({
  channel: choice(channels),
  url: z.string().nullable(),
  results: z.record(z.string(), z.int()),
});
export type Publication = z.infer<typeof Publication>;

/** What a client approves. A change to any of it is a new version. */
export const PostContent = z.object({
  channel: choice(channels),
  format: choice(postFormats),
  caption: z.string(),
  title: z.string().nullable().describe("For a channel that has one, such as YouTube."),
  other_channels: z.array(OtherChannel),
  media: z.array(Media),
});
export type PostContent = z.infer<typeof PostContent>;

export const Post = BaseRecord.extend({
  ...PostContent.shape,
  client_id: storedId,
  client_name: z.string(),
  plan_id: storedId.nullable(),
  plan_name: z.string().nullable(),
  owner_id: storedId.nullable(),
  owner_name: z.string().nullable(),
  status: choice(postStatuses),
  theme: z.string().nullable(),
  notes: z.string().describe("For staff. The client never sees them."),
  publish_at: moment.nullable(),
  time_zone: z.string().describe("The client's, or else the workspace's."),
  version: z.int(),
  approval_requested_at: moment.nullable(),
  approved_at: moment.nullable(),
  change_rounds: z.int(),
  published_at: moment.nullable(),
  publications: z.array(Publication),
}).meta({ id: "Post" });
export type Post = z.infer<typeof Post>;

export const PostVersion = z
  .object({
    version: z.int(),
    content: PostContent,
    user_id: storedId.nullable(),
    user_name: z.string().nullable(),
    created_at: moment.describe("When it was last saved."),
  })
  .meta({ id: "PostVersion" });
export type PostVersion = z.infer<typeof PostVersion>;

const caption = text(postLimits.captionLength);
const title = line(postLimits.titleLength);

export const GivenPublications = z
  .array(
    z.strictObject({
      channel: choice(channels),
      url: website.nullable().default(null),
      results: z.partialRecord(choice(resultKinds), z.int().min(0).max(largestResult)).default({}),
    }),
  )
  .max(Object.keys(channels).length)
  .describe("Its address and results on each channel. The list is replaced as a whole.");

export const PostPatch = z
  .strictObject({
    name,
    client_id: id,
    plan_id: id.nullable(),
    owner_id: id.nullable(),
    status: choice(postStatuses),
    format: choice(postFormats),
    theme: line(200).nullable(),
    notes: longText,
    publications: GivenPublications,
    publish_at: givenMoment.overwrite((given) => new Date(given).toISOString()).nullable(),
    channel: choice(channels),
    caption,
    title: title.nullable(),
    other_channels: z
      .array(
        z.strictObject({
          channel: choice(channels),
          caption: caption.nullable().default(null),
          title: title.nullable().default(null),
        }),
      )
      .max(Object.keys(channels).length - 1),
    media: z
      .array(z.strictObject({ file_id: id, content_type: line(200), alt: text(postLimits.altLength).default("") }))
      .max(postLimits.media)
      .describe("In the order shown. Upload each to the post first."),
  })
  .partial();

export const NewPost = PostPatch.omit({ media: true }).required({ client_id: true, channel: true });

export const PostAutosave = PostPatch.pick({
  channel: true,
  format: true,
  caption: true,
  title: true,
  other_channels: true,
  media: true,
}).extend({
  expected: PostContent.extend({ status: choice(postStatuses) })
    .partial()
    .strict()
    .optional()
    .describe("409 if one of these fields has another value by now."),
});
