// Brings the retainers' slots up to today: what is past is published, and the coming days are at every step before that.
import type { Client } from "../../db/model/clients.ts";
import type { ContentPlan } from "../../db/model/content-plans.ts";
import { addMonths } from "../../db/model/days.ts";
import type { PlanTemplate } from "../../db/model/plan-templates.ts";
import type { Post } from "../../db/model/posts.ts";
import type { WorkPeriod } from "../../db/model/retainer-periods.ts";
import type { PlanStatus, PostStatus } from "../../db/model/vocabulary.ts";
import type { DemoAgency } from "./people.ts";
import { type Voice, voices } from "./post-captions.ts";
import { altTexts, postPicture } from "./post-pictures.ts";

/** Of a client's next posts, in order. The rest stay slots. */
const coming: PostStatus[] = [
  "approved",
  "awaiting_approval",
  "changes_requested",
  "awaiting_approval",
  "draft",
  "draft",
];
const [lastWithPictures, nextWithPictures, lastWithResults] = [2, 4, 3];

interface Step {
  post: Post;
  status: PostStatus;
  /** From the next post, which is 0. */
  place: number;
}

async function write({ manager: { api }, staff }: DemoAgency, voice: Voice, steps: Step[]): Promise<Post[]> {
  const { topics, tags, motif } = voice;
  const owner_id = staff.find(({ team }) => team === "Content")?.id;
  const items = [];
  for (const { post, place } of steps) {
    const [name, text] = topics.at(place % topics.length) ?? [];
    const hasPicture = motif && place >= -lastWithPictures && place < nextWithPictures;
    const picture = hasPicture && postPicture(motif, place + lastWithPictures);
    const file =
      picture && (await api.upload<{ id: string }>(`/posts/${post.id}/media?name=${motif}.png`, picture, "image/png"));
    const media = file ? [{ file_id: file.id, content_type: "image/png", alt: altTexts[motif] }] : [];
    const other_channels = post.channel === "instagram" && place % 3 === 0 ? [{ channel: "facebook" }] : [];
    items.push({ id: post.id, name, caption: `${text}\n\n${tags}`, media, other_channels, owner_id });
  }
  return (await api.post<{ items: Post[] }>("/posts/bulk-update", { items })).items;
}

/** The latest posts take the whole way, through the client's link. Older ones are only marked. */
async function advance({ manager: { api } }: DemoAgency, voice: Voice, steps: Step[]): Promise<void> {
  const older = steps.filter(({ place, status }) => place < -lastWithResults && status === "published");
  const items = older.map(({ post, status }) => ({ id: post.id, status }));
  if (items.length) await api.post("/posts/bulk-update", { items });
  const asked = steps.filter((step) => !older.includes(step) && step.status !== "draft");
  if (!asked.length) return;
  const ids = asked.map(({ post }) => post.id);
  const { links } = await api.post<{ links: { review_url: string }[] }>("/posts/bulk-request-approval", { ids });
  const answers = `/reviews/${links[0]?.review_url.split("/").at(-1)}/answers`;
  for (const { post, status, place } of asked) {
    if (status === "awaiting_approval") continue;
    const answer = status === "changes_requested" ? { kind: "change_request", text: voice.wish } : { kind: "approval" };
    await api.post(answers, { ...answer, post_id: post.id, version: post.version, name: voice.reviewer });
    if (status !== "published") continue;
    const reach = 640 + 37 * post.caption.length - 211 * place;
    const results = { reach, likes: Math.round(reach / 19), comments: Math.round(reach / 260) };
    await api.post(`/posts/${post.id}/publish`, { publications: [{ channel: post.channel, results }] });
  }
}

async function fillFromTemplates({ manager: { api }, day }: DemoAgency): Promise<void> {
  const [templates, clients] = [await api.all<PlanTemplate>("/plan-templates"), await api.all<Client>("/clients")];
  const fill = (template: string, json: object): Promise<unknown> =>
    api.post(`/plan-templates/${templates.find(({ name }) => name === template)?.id}/fill`, json);
  const client_id = clients.find(({ name }) => name === "Verde Plant Studio")?.id;
  await fill("Local business", { client_id, month: addMonths(day(0), 1).slice(0, 7) });
  const [plan] = await api.all<ContentPlan>("/content-plans?q=Pulse&sort=start_date");
  await fill("TikTok series", { plan_id: plan?.id });
}

function statusOf({ start_date, end_date, progress }: ContentPlan, today: string): PlanStatus {
  if (end_date < today) return "approved";
  if (start_date <= today) return "in_progress";
  return progress ? "review" : "planned";
}

export async function addContent(agency: DemoAgency): Promise<void> {
  const { manager, day } = agency;
  const { api } = manager;
  await fillFromTemplates(agency);
  const { items: months } = await api.get<{ items: WorkPeriod[] }>("/work-periods?current=true");
  const behind = (await api.all<ContentPlan>("/content-plans")).filter((plan) =>
    months.some(({ project_id, needs_closing }) => needs_closing && project_id === plan.project_id),
  );
  const now = new Date().toISOString();
  for (const [client, slots] of Map.groupBy(
    await api.all<Post>("/posts?sort=publish_at"),
    (post) => post.client_name,
  )) {
    const voice = voices[client];
    if (!voice) continue;
    const pastCount = slots.filter(({ publish_at }) => publish_at && publish_at < now).length;
    // A month that is over with tasks still open has a post that never went out.
    const stuck = behind.map(({ id }) => slots.findLast(({ plan_id }) => plan_id === id));
    const steps = slots.flatMap((post, index): Step[] => {
      const place = index - pastCount;
      const status = stuck.includes(post) ? "changes_requested" : place < 0 ? "published" : coming[place];
      return status && place < voice.topics.length - 1 ? [{ post, status, place }] : [];
    });
    const written = await write(agency, voice, steps);
    await advance(
      agency,
      voice,
      steps.map((step, index) => ({ ...step, post: written[index] ?? step.post })),
    );
  }
  const plans = await api.all<ContentPlan>("/content-plans");
  const items = plans.map((plan) => ({ id: plan.id, status: statusOf(plan, day(0)), owner_id: manager.id }));
  await api.post("/content-plans/bulk-update", { items });
}
