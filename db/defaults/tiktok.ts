import type { TaskTemplate } from "../model/services";
import { aheadOfPublishing, type DefaultPackage, monthlyReport, task } from "./templates";

const script = (videos: number): TaskTemplate =>
  task(
    "Script video",
    "Content",
    "medium",
    aheadOfPublishing(videos, 5),
    "A hook for the first two seconds, the beats, and a sound that suits it.",
  );
const edit = (videos: number): TaskTemplate =>
  task(
    "Edit video",
    "Video",
    "medium",
    aheadOfPublishing(videos, 1),
    "Cut to 9:16, add subtitles, and keep text clear of the app's buttons.",
  );
const publish = (videos: number): TaskTemplate =>
  task(
    "Publish video",
    "Content",
    "high",
    aheadOfPublishing(videos, 0),
    "Publish with caption, keywords and cover, and answer the first comments.",
  );
const trends = (times: number): TaskTemplate =>
  task(
    "Research trends and sounds",
    "Analytics",
    "medium",
    { times, from: 1, to: 13 },
    "List rising formats and commercially licensed sounds that fit the brand.",
  );
const community = (times: number): TaskTemplate =>
  task(
    "Answer comments and messages",
    "Content",
    "medium",
    { times, from: 12, to: 26 },
    "Reply to all that is open, and note questions worth a video of their own.",
  );

interface Tier {
  name: string;
  description: string;
  pricePerVideo: number;
  features: string[];
  /** `rounds` is 1, 2 or 3: more videos need the month's recurring work more often. */
  templates: (videos: number, rounds: number) => TaskTemplate[];
}

const tiers: Tier[] = [
  {
    name: "Creator",
    description: "We script, edit and publish; the client films.",
    pricePerVideo: 8000,
    features: ["Trend research", "Scripts", "Editing of the client's footage", "Monthly report"],
    templates: (videos, rounds) => [
      trends(rounds),
      script(videos),
      task(
        "Edit and publish video",
        "Video",
        "high",
        aheadOfPublishing(videos, 0),
        "Cut the client's footage to 9:16, add subtitles and sound, and publish.",
      ),
    ],
  },
  {
    name: "Expanded",
    description: "We also film, in batches, and look after the comments.",
    pricePerVideo: 13_000,
    features: ["Trend research", "Scripts", "Filming days", "Community management", "Monthly report"],
    templates: (videos, rounds) => [
      trends(rounds),
      script(videos),
      task(
        "Film a batch of videos",
        "Video",
        "high",
        { times: rounds, from: 5, to: 17 },
        "Film the scripted videos in one day, with two openings for each.",
      ),
      edit(videos),
      publish(videos),
      community(Math.min(rounds + 1, 3)),
    ],
  },
  {
    name: "Complete",
    description: "Each video gets its own shoot, with strategy and paid reach.",
    pricePerVideo: 19_000,
    features: [
      "Monthly strategy call",
      "A shoot for each video",
      "Community management",
      "Spark Ads",
      "Monthly report",
    ],
    templates: (videos, rounds) => [
      task(
        "Hold the monthly strategy call",
        "Content",
        "high",
        0,
        "Agree on the month's goals, series and key dates with the client.",
      ),
      trends(rounds),
      script(videos),
      task(
        "Film video",
        "Video",
        "high",
        aheadOfPublishing(videos, 3),
        "Film on location with the talent, with two openings to choose from.",
      ),
      edit(videos),
      publish(videos),
      community(rounds),
      task(
        "Promote the best video",
        "Analytics",
        "medium",
        { times: Math.min(rounds, 2), from: 15, to: 24 },
        "Run the video with the longest watch time as a Spark Ad.",
      ),
    ],
  },
];

export const tiktokPackages: DefaultPackage[] = tiers.flatMap(
  ({ name, description, pricePerVideo, features, templates }) =>
    [10, 15, 20].map(
      (videos, size): DefaultPackage => ({
        category: "TikTok Management",
        name: `${name} ${videos}`,
        description,
        billing: "monthly",
        price: pricePerVideo * videos,
        features,
        deliverables: [
          { kind: "video", quantity: videos },
          { kind: "report", quantity: 1 },
        ],
        task_templates: [...templates(videos, size + 1), monthlyReport],
      }),
    ),
);
