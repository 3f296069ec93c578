// What a model is told of a report: no more than its client would read.
import { aiLimits } from "./ai-vocabulary";
import type { ReportContent } from "./report-documents";
import { figureText, reportPrintout } from "./report-printout";

const [quotedPosts, quotedWork, quotedTopics] = [3, 10, 6];

export function reportFacts(content: ReportContent): string {
  const printout = reportPrintout(content);
  const posts = reportPrintout({
    ...content,
    posts: content.posts.map((post) => ({ ...post, picture: null })),
  }).otherPosts;
  const parts: Record<string, string[]> = {
    Period: [printout.period, printout.cutOff ?? ""],
    Figures: [...new Set([...printout.highlights, ...printout.comparison].map(figureText))],
    "Delivered of what was promised": printout.deliverables.map(
      ({ label, text, remark }) => `${label}: ${text} (${remark})`,
    ),
    ...Object.fromEntries(printout.networks.map(({ name, figures }) => [`${name} account`, figures.map(figureText)])),
    "Most seen posts": posts
      .filter(({ results }) => results.length)
      .slice(0, quotedPosts)
      .map(
        ({ date, format, caption, results }) =>
          `${format}, ${date}, “${caption}”. ${results.map(figureText).join(", ")}`,
      ),
    "Work done": printout.work.slice(0, quotedWork).map(({ name, times }) => `${name} ${times}`.trim()),
    "Planned for next month": [...printout.plan, ...printout.topics.slice(0, quotedTopics).map(({ topic }) => topic)],
  };
  const text = Object.entries(parts)
    .filter(([, lines]) => lines.length)
    .flatMap(([title, lines]) => [title, ...lines.filter(Boolean).map((line) => `- ${line}`)])
    .join("\n");
  // Whole lines, so that no figure is cut short.
  return text.length > aiLimits.briefLength ? text.slice(0, text.lastIndexOf("\n", aiLimits.briefLength)) : text;
}
