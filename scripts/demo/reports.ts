// A report for each month that the retainers have run: the older ones sent, and the latest at every step before that.
import type { Post } from "../../db/model/posts.ts";
import type { ReportMonths } from "../../db/model/report-documents.ts";
import type { NetworkFigures, Report } from "../../db/model/reports.ts";
import type { Channel, ReportStatus } from "../../db/model/vocabulary.ts";
import type { DemoAgency } from "./people.ts";

const commentaries = [
  "A steady month. Posts that answered a customer's question travelled furthest, and most of the new followers came on the days they went out.\n\nThe shorter captions did as well as the long ones, so we will keep them short.",
  "The posts with a face in them were seen by the most people, and brought nearly all of the comments.\n\nAnnouncements did less well. We suggest folding them into stories about the people behind them.",
];
const nextSteps =
  "We will post at the two times that worked best, and try one series that runs across the whole month.";

/** Posts that were only marked as published get results too, which grow with time. */
async function addResults({ manager: { api } }: DemoAgency, published: Post[]): Promise<void> {
  const items = published.flatMap(({ id, channel, caption, publications }, place) => {
    const reach = 520 + 14 * place + 23 * (caption.length % 67);
    const results = { reach, likes: Math.round(reach / 21), comments: Math.round(reach / 240) };
    return publications.length ? [] : { id, publications: [{ channel, results }] };
  });
  if (items.length) await api.post("/posts/bulk-update", { items });
}

function figuresOf(channel: Channel, size: number, age: number): NetworkFigures {
  const reach = Math.round(size * 3.1 * (1 - 0.07 * age + 0.1 * (age % 2)));
  const [views, interactions, profile_visits] = [reach * 1.9, reach / 17, reach / 28].map(Math.round);
  return {
    channel,
    figures: { followers: Math.round(size * 0.96 ** age), reach, views, interactions, profile_visits },
  };
}

export async function addReports(agency: DemoAgency): Promise<void> {
  const { manager, day } = agency;
  const { api } = manager;
  const published = await api.all<Post>("/posts?status=published&sort=publish_at");
  await addResults(agency, published);
  const { items } = await api.get<ReportMonths>("/reports/months");
  const unsent: ReportStatus[] = ["review", "approved"];
  for (const [place, { client_id, client_name, months }] of items.entries()) {
    const channels = [
      ...new Set(published.filter((post) => post.client_id === client_id).map(({ channel }) => channel)),
    ];
    const run = months.filter(({ due_on }) => due_on && due_on < day(20));
    for (const [index, { month, due_on }] of run.entries()) {
      const age = run.length - 1 - index;
      const networks = channels.map((channel, order) => figuresOf(channel, (1900 + 730 * place) / (1 + order), age));
      const texts = { commentary: commentaries[(place + index) % commentaries.length], next_steps: nextSteps };
      const values = { client_id, month, networks, owner_id: manager.id, ...(channels.length > 0 && texts) };
      const { id } = await api.post<Report>("/reports/find-or-draft", values);
      if (String(due_on) > day(0)) continue;
      const isLatestDue = String(due_on) > day(-28);
      // The retainer that is behind has no report either. Once deleted, it is not written again.
      if (isLatestDue && client_name === "Quill Accounting") await api.delete(`/reports/${id}`);
      else if (isLatestDue && unsent.length) await api.patch(`/reports/${id}`, { status: unsent.pop() });
      else await api.post(`/reports/${id}/send`, {});
    }
  }
}
