import { z } from "zod";
import { email, id, line, moment, storedId, text } from "./fields";
import { limits } from "./limits";
import { Post, PostContent } from "./posts";
import { reviewLimits } from "./review-limits";

export const decisions = ["approval", "change_request"] as const;

export const ReviewMessage = z
  .object({
    id: storedId,
    kind: z.enum([...decisions, "comment", "reply"]).describe("A reply is the team's. The others are the client's."),
    version: z.int(),
    author_name: z.string(),
    text: z.string(),
    created_at: moment,
  })
  .meta({ id: "ReviewMessage" });
export type ReviewMessage = z.infer<typeof ReviewMessage>;

// What the client sees and sends.

export const ReviewPost = z
  .object({
    id: storedId,
    state: z.enum(["waiting", ...decisions]),
    version: z.int().describe("The current one while it waits, and afterwards the one that was answered."),
    content: PostContent,
    publish_at: moment.nullable(),
    messages: z.array(ReviewMessage),
  })
  .meta({ id: "ReviewPost" });
export type ReviewPost = z.infer<typeof ReviewPost>;

export const Review = z.object({
  agency_name: z.string(),
  logo_id: storedId.nullable(),
  client_name: z.string(),
  time_zone: z.string(),
  expires_at: moment,
  waiting_count: z.int().describe("Can be more than `posts` holds."),
  posts: z.array(ReviewPost),
});
export type Review = z.infer<typeof Review>;

const remark = text(reviewLimits.textLength).trim();

export const Answer = z
  .strictObject({
    post_id: id,
    version: z.int().min(1).describe("The one that was seen."),
    kind: z.enum([...decisions, "comment"]),
    name: line(reviewLimits.nameLength).min(1, "Enter your name."),
    text: remark.default(""),
  })
  .refine(({ kind, text }) => kind === "approval" || text !== "", { path: ["text"], error: "Write a comment." });
export type Answer = z.infer<typeof Answer>;

// The team's side.

const link = { review_url: z.string(), review_expires_at: moment };

export const LiveLink = z.object(link);
export type LiveLink = z.infer<typeof LiveLink>;

export const RequestedPost = z.object({ ...Post.shape, ...link });
export type RequestedPost = z.infer<typeof RequestedPost>;

export const BulkRequest = z.strictObject({ ids: z.array(id).min(1).max(limits.bulk) });

export const BulkRequestResult = z.object({
  requested_ids: z.array(storedId),
  skipped: z.array(z.object({ id: storedId, code: z.enum(["empty", "approved", "published"]), detail: z.string() })),
  links: z.array(z.object({ client_id: storedId, client_name: z.string(), ...link })),
});
export type BulkRequestResult = z.infer<typeof BulkRequestResult>;

export const ReviewLink = z.object({
  review_url: z.string().nullable().describe("Null without a link that works, and for a read-only API token."),
  review_expires_at: moment.nullable().describe("In the past for an expired link, and null without a link."),
  waiting_count: z.int(),
  recipients: z.array(z.string()).describe("The client's own address, if it has one."),
  is_mail_set_up: z.boolean(),
});
export type ReviewLink = z.infer<typeof ReviewLink>;

export const LinkMail = z.strictObject({
  to: z
    .array(email)
    .min(1, "Enter an address to send it to.")
    .max(reviewLimits.recipients, `Enter at most ${reviewLimits.recipients} addresses.`),
  message: remark.default("").describe("Stands in for the greeting, above the link."),
});
export type LinkMail = z.infer<typeof LinkMail>;

export const NewReply = z.strictObject({ id: id.optional(), text: remark.min(1, "Write a reply.") });
export type NewReply = z.infer<typeof NewReply>;

export const StaffReviewMessage = ReviewMessage.extend({ user_id: storedId.nullable().describe("Who replied.") });
export type StaffReviewMessage = z.infer<typeof StaffReviewMessage>;
