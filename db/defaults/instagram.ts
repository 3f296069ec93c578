import type { TaskTemplate } from "../model/services";
import { aheadOfPublishing, type DefaultPackage, monthlyReport, task } from "./templates";

const planning = [
  task(
    "Hold the monthly strategy call",
    "Content",
    "high",
    0,
    "Agree on the month's goals, offers and key dates with the client.",
  ),
  task(
    "Research trends and hashtags",
    "Analytics",
    "medium",
    1,
    "Note the formats, sounds and tags that work in the client's niche right now.",
  ),
  task(
    "Draft the content calendar",
    "Content",
    "high",
    1,
    "Give every post, reel and story a theme, a format and a day.",
  ),
  task(
    "Get the calendar signed off",
    "Content",
    "high",
    2,
    "Send the calendar to the client and work in their changes.",
  ),
];

function posts(count: number): TaskTemplate[] {
  return [
    task(
      "Write caption for post",
      "Content",
      "medium",
      aheadOfPublishing(count, 4),
      "Hook, body and call to action in the brand's voice, with alt text.",
    ),
    task(
      "Design post",
      "Design",
      "medium",
      aheadOfPublishing(count, 2),
      "A single image or a carousel at 1080 × 1350, on the brand's templates.",
    ),
    task(
      "Publish post",
      "Content",
      "high",
      aheadOfPublishing(count, 0),
      "Check tags, location and links, then publish in the planned slot.",
    ),
  ];
}

function reels(count: number, shoots: number): TaskTemplate[] {
  return [
    task(
      "Script reel",
      "Content",
      "medium",
      { times: count, from: 3, to: shoots > 1 ? 9 : 4 },
      "A hook for the first two seconds, a shot list and the on-screen text.",
    ),
    task(
      "Film reel footage",
      "Video",
      "high",
      { times: shoots, from: 5, to: 15 },
      "Film the scripted reels in one session, with spare footage for stories.",
    ),
    task(
      "Edit reel",
      "Video",
      "medium",
      { times: count, from: 7, to: 25 },
      "Cut to 9:16, add subtitles and licensed sound.",
    ),
    task(
      "Publish reel",
      "Content",
      "high",
      { times: count, from: 9, to: 27 },
      "Publish with its caption and cover, and share it to stories.",
    ),
  ];
}

function stories(count: number): TaskTemplate[] {
  return [
    task(
      "Design story",
      "Design",
      "low",
      aheadOfPublishing(count, 1),
      "Three to five frames, one of them with a poll, question or link.",
    ),
    task(
      "Publish story",
      "Content",
      "medium",
      aheadOfPublishing(count, 0),
      "Publish, add the stickers and save it to the right highlight.",
    ),
  ];
}

function community(times: number): TaskTemplate {
  return task(
    "Answer comments and messages",
    "Content",
    "medium",
    { times, from: times > 8 ? 2 : 7, to: 27 },
    "Reply to all that is open, and pass leads and complaints to the client.",
  );
}

const analysis = [
  task(
    "Check the week's results",
    "Analytics",
    "medium",
    { times: 3, from: 10, to: 24 },
    "See which pieces held attention, and adjust the coming week's plan.",
  ),
  task(
    "Review competitors",
    "Analytics",
    "low",
    20,
    "Compare three competitors' rhythm, formats and engagement with ours.",
  ),
];

const service = { category: "Instagram Management", billing: "monthly" } as const;

export const instagramPackages: DefaultPackage[] = [
  {
    ...service,
    name: "Creator",
    description: "A steady presence for a small brand.",
    price: 90_000,
    features: ["Monthly strategy call", "Content calendar", "Weekly community management", "Monthly report"],
    deliverables: [
      { kind: "post", quantity: 12 },
      { kind: "reel", quantity: 4 },
      { kind: "story", quantity: 4 },
      { kind: "report", quantity: 1 },
    ],
    task_templates: [
      ...planning,
      ...posts(12),
      ...reels(4, 1),
      task(
        "Make and publish story",
        "Design",
        "low",
        { times: 4, from: 5, to: 26 },
        "Three to five frames from the week's posts, with a poll or a question.",
      ),
      community(4),
      task(
        "Check results at mid-month",
        "Analytics",
        "medium",
        16,
        "See which pieces held attention, and adjust the rest of the month.",
      ),
      monthlyReport,
    ],
  },
  {
    ...service,
    name: "Executive",
    description: "Posts on every working day, for a brand that wants to grow.",
    price: 180_000,
    features: [
      "Monthly strategy call",
      "Two filming sessions",
      "Community management twice a week",
      "Competitor review",
      "Monthly report",
    ],
    deliverables: [
      { kind: "post", quantity: 20 },
      { kind: "reel", quantity: 8 },
      { kind: "story", quantity: 12 },
      { kind: "report", quantity: 1 },
    ],
    task_templates: [
      ...planning,
      ...posts(20),
      ...reels(8, 2),
      ...stories(12),
      community(8),
      task(
        "Proof the week's content",
        "QA",
        "high",
        { times: 4, from: 6, to: 24 },
        "Check spelling, prices, tags and brand rules before anything goes out.",
      ),
      ...analysis,
      monthlyReport,
    ],
  },
  {
    ...service,
    name: "Professional",
    description: "Daily content, daily community care, creators and paid reach.",
    price: 350_000,
    features: [
      "Monthly strategy call",
      "Three filming sessions",
      "Daily community management",
      "Creator outreach",
      "Boosted posts",
      "Monthly report",
    ],
    deliverables: [
      { kind: "post", quantity: 30 },
      { kind: "reel", quantity: 12 },
      { kind: "story", quantity: 20 },
      { kind: "report", quantity: 1 },
    ],
    task_templates: [
      ...planning,
      task(
        "Refresh bio and highlights",
        "Design",
        "low",
        3,
        "Bring the bio, link page and highlight covers in line with the month's offer.",
      ),
      ...posts(30),
      task("Proof post", "QA", "medium", aheadOfPublishing(30, 1), "Check spelling, prices, tags and brand rules."),
      ...reels(12, 3),
      task(
        "Design cover for reel",
        "Design",
        "low",
        { times: 12, from: 8, to: 26 },
        "A cover whose title stays readable in the profile grid.",
      ),
      ...stories(20),
      community(26),
      task(
        "Send the week's content for approval",
        "Content",
        "high",
        { times: 4, from: 5, to: 23 },
        "Collect the client's changes in one round.",
      ),
      task(
        "Reach out to creators",
        "Content",
        "medium",
        { times: 4, from: 4, to: 22 },
        "Pitch a collaboration to five creators whose audience fits.",
      ),
      task(
        "Collect customers' content",
        "Content",
        "low",
        { times: 4, from: 6, to: 24 },
        "Find posts that tag the brand, and ask for leave to share them.",
      ),
      task(
        "Boost the best post",
        "Analytics",
        "medium",
        { times: 4, from: 9, to: 27 },
        "Put the week's ad budget behind the post with the most saves and shares.",
      ),
      ...analysis,
      monthlyReport,
    ],
  },
];
