// Gathers what a prompt tells of the client, in one trip.
import { and, desc, eq, inArray, isNull, ne, type SQL, sql } from "drizzle-orm";
import { defaultPrompts } from "../../db/defaults/prompts";
import { type Briefing, promptFor } from "../../db/model/ai-prompt";
import type { AiInput, AiQuestion } from "../../db/model/ai-requests";
import { aiLimits } from "../../db/model/ai-vocabulary";
import { canSee } from "../../db/model/permissions";
import type { PostContent } from "../../db/model/posts";
import type { Channel } from "../../db/model/vocabulary";
import { clients } from "../../db/schema/clients";
import { posts } from "../../db/schema/posts";
import { readChannelLimits } from "../lib/channel-limits";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";
import { invalid } from "../lib/problems";
import { type AiSetting, aiSetting } from "./settings";

interface Prepared {
  briefing: Briefing;
  prompt: string;
  setting: AiSetting;
}

type PostChannels = Pick<PostContent, "channel" | "format" | "other_channels">;

/** What the tool uses of the question, with its defaults. */
function inputOf({ tool, brief, ...given }: AiQuestion, post: PostChannels | undefined): AiInput {
  const none = { brief, channel: null, format: null, count: null, post_id: null };
  if (tool === "content_ideas")
    return { ...none, channel: given.channel ?? null, count: given.count ?? aiLimits.defaultIdeas };
  if (tool === "report_commentary" && !brief) throw invalid({ brief: "Give the month's figures." });
  if (tool === "report_commentary") return none;
  const isForPost = tool !== "brand_guidelines" && post;
  if (!brief && !isForPost)
    throw invalid({ brief: tool === "brand_guidelines" ? "Describe the business." : "Say what the post is about." });
  if (tool === "brand_guidelines") return none;
  const channel = given.channel ?? post?.channel;
  if (!channel) throw invalid({ channel: "Choose the channel." });
  return { ...none, channel, format: given.format ?? post?.format ?? null, post_id: given.post_id ?? null };
}

/** A post's own caption also goes to those of its other channels that have none. */
function channelsReached(channel: Channel, post: PostChannels | undefined): Channel[] {
  const sharing = channel === post?.channel ? post.other_channels.filter(({ caption }) => caption === null) : [];
  return [channel, ...sharing.map((other) => other.channel)];
}

function opening(column: "caption" | "notes", length: number): SQL.Aliased<string> {
  return computed(column, sql`substr(${posts[column]}, 1, ${length})`);
}

export async function prepare(ctx: Ctx, question: AiQuestion): Promise<Prepared> {
  const { tool, client_id, post_id } = question;
  const ofClient = and(eq(posts.client_id, client_id), isNull(posts.deleted_at));
  const { name, theme, channel, format, other_channels } = posts;
  const texts = { notes: opening("notes", aiLimits.briefLength), caption: opening("caption", aiLimits.briefLength) };
  const [setting, limits, [client], examples, [post]] = await Promise.all([
    aiSetting.read(ctx),
    readChannelLimits(ctx),
    ctx.read(
      ctx.db
        .select()
        .from(clients)
        .where(and(eq(clients.id, client_id), isNull(clients.deleted_at))),
    ),
    ctx.read(
      ctx.db
        .select({ channel, caption: opening("caption", aiLimits.exampleLength) })
        .from(posts)
        // The plus keeps SQLite on the client's index.
        .where(and(ofClient, inArray(sql`+${posts.status}`, ["approved", "published"]), ne(posts.caption, "")))
        .orderBy(desc(posts.publish_key), desc(posts.id))
        .limit(aiLimits.examples),
    ),
    post_id
      ? ctx.read(
          ctx.db
            .select({ name, theme, channel, format, other_channels, ...texts })
            .from(posts)
            .where(and(eq(posts.id, post_id), ofClient)),
        )
      : [],
  ]);
  if (!client || !canSee(ctx.actor, "client", client))
    throw invalid({ client_id: "Choose a client that you have access to." });
  if (post_id && !post) throw invalid({ post_id: "Choose a post of this client." });

  const input = inputOf(question, post);
  const reached = tool === "caption" && input.channel ? channelsReached(input.channel, post) : [];
  const briefing = {
    tool,
    input,
    client,
    examples,
    post: input.post_id ? post : undefined,
    captionLimits: reached.map((channel) => ({ channel, limit: limits[channel] })),
  };
  return { briefing, setting, prompt: promptFor(briefing, setting.prompts[tool] ?? defaultPrompts[tool]) };
}
