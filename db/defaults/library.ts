import { shippedTemplateIds } from "../model/template-kinds";
import type { TemplateTask } from "../model/templates";
import type { Team } from "../model/vocabulary";
import { checklist, type DefaultTemplate, step, work } from "./library-parts";

const campaign = work(
  "project",
  "Campaign",
  "Six weeks from brief to results: three to prepare, two live, one to report.",
  [
    step("Campaign brief", "Content", [0, 2], {
      hours: 3,
      priority: "high",
      about: "One page that the client agrees to before any creative work begins.",
      checklist: ["One goal, with a number and a date", "Audience and offer", "Channels and budget", "Who signs off"],
    }),
    step("Concept and key message", "Content", [2, 6], { hours: 6, priority: "high", after: ["Campaign brief"] }),
    step("Media plan", "Analytics", [2, 7], {
      hours: 4,
      after: ["Campaign brief"],
      about: "Split the budget by channel and week, and set the cost per result at which an ad is stopped.",
    }),
    step("Produce the creative", "Design", [6, 14], {
      priority: "high",
      after: ["Concept and key message"],
      subtasks: [
        step("Copy for each channel", "Content", 9, { hours: 4 }),
        step("Key visual and its sizes", "Design", 12, { hours: 8 }),
        step("Short video cuts", "Video", 14, { hours: 8 }),
      ],
    }),
    step("Landing page", "Development", [7, 15], { hours: 10, after: ["Concept and key message"] }),
    step("Client sign-off", "Content", [15, 18], {
      hours: 2,
      priority: "high",
      after: ["Produce the creative", "Landing page"],
    }),
    step("Set up tracking", "Analytics", [15, 18], {
      hours: 3,
      after: ["Media plan", "Landing page"],
      checklist: ["UTM tags on every link", "Conversion events fire once", "A test lead reaches the client"],
    }),
    step("Go live", "Content", 21, { hours: 2, priority: "urgent", after: ["Client sign-off", "Set up tracking"] }),
    step("Review and adjust", "Analytics", [24, 28], {
      hours: 3,
      after: ["Go live"],
      about: "Move budget to what works, and replace the weakest creative.",
    }),
    step("Results and lessons", "Analytics", [35, 42], { hours: 4, after: ["Review and adjust"] }),
  ],
);

const projects = [
  { ...campaign, id: shippedTemplateIds.campaign },
  work("project", "Brand identity", "From the first workshop to a guide that others can work from.", [
    step("Discovery workshop", "Content", 2, {
      hours: 4,
      priority: "high",
      checklist: ["Who buys, and why", "Three competitors", "What must stay", "Who decides"],
    }),
    step("Positioning and tone of voice", "Content", [2, 9], { hours: 8, after: ["Discovery workshop"] }),
    step("Mood boards", "Design", [9, 14], { hours: 6, after: ["Positioning and tone of voice"] }),
    step("Logo concepts", "Design", [14, 23], { hours: 20, priority: "high", after: ["Mood boards"] }),
    step("Refine the chosen concept", "Design", [23, 30], { hours: 10, after: ["Logo concepts"] }),
    step("Brand system", "Design", [30, 38], {
      after: ["Refine the chosen concept"],
      subtasks: [
        step("Colours and type", "Design", 33, { hours: 6 }),
        step("Social templates", "Design", 36, { hours: 6 }),
        step("Brand guide", "Design", 38, { hours: 8 }),
      ],
    }),
    step("Hand over the files", "QA", 42, {
      hours: 2,
      after: ["Brand system"],
      checklist: ["Logo as SVG, PDF and PNG", "Font licences in the client's name", "Source files"],
    }),
  ]),
  work("project", "Social media audit", "Two weeks to find what works, and what to do in the next 90 days.", [
    step("Get access to the accounts", "Analytics", 1, { hours: 1, priority: "high" }),
    step("Export twelve months of results", "Analytics", [1, 3], { hours: 3, after: ["Get access to the accounts"] }),
    step("Review profiles and content", "Content", [3, 7], {
      hours: 5,
      after: ["Export twelve months of results"],
      checklist: ["Bios, links and pinned posts", "Ten best and ten weakest posts", "Time taken to reply"],
    }),
    step("Compare three competitors", "Analytics", [3, 8], { hours: 4 }),
    step("Write the 90-day plan", "Content", [8, 11], {
      hours: 5,
      priority: "high",
      after: ["Review profiles and content", "Compare three competitors"],
    }),
    step("Present the findings", "Content", 14, { hours: 2, after: ["Write the 90-day plan"] }),
  ]),
  work("project", "Photo and video shoot", "One shoot day that fills a quarter's calendar.", [
    step("Shot list and scripts", "Content", [0, 4], { hours: 5, priority: "high" }),
    step("Book place, people and kit", "Video", [4, 9], {
      hours: 3,
      after: ["Shot list and scripts"],
      checklist: ["Permission for the location", "Signed releases", "Products and props", "A plan for bad weather"],
    }),
    step("Send the call sheet", "Video", 11, { hours: 1, after: ["Book place, people and kit"] }),
    step("Shoot day", "Video", 14, { hours: 8, priority: "urgent", after: ["Send the call sheet"] }),
    step("Edit", "Video", [15, 22], {
      after: ["Shoot day"],
      subtasks: [
        step("Select and retouch photos", "Design", 18, { hours: 6 }),
        step("Cut the videos", "Video", 21, { hours: 12 }),
        step("Add subtitles", "Video", 22, { hours: 2 }),
      ],
    }),
    step("Client review", "Content", [22, 25], { hours: 2, after: ["Edit"] }),
    step("Deliver and archive", "Video", 28, { hours: 2, after: ["Client review"] }),
  ]),
  work("project", "Creator partnership", "Find creators, brief them, and measure what they bring.", [
    step("Shortlist creators", "Content", [0, 5], {
      hours: 6,
      checklist: ["Audience matches the client's", "Comments come from real people", "No competing sponsor"],
    }),
    step("Agree fees and usage rights", "Content", [5, 12], {
      hours: 4,
      priority: "high",
      after: ["Shortlist creators"],
    }),
    step("Send briefs and products", "Content", 14, { hours: 3, after: ["Agree fees and usage rights"] }),
    step("Set up links and codes", "Analytics", 18, { hours: 2, after: ["Agree fees and usage rights"] }),
    step("Review the drafts", "QA", [21, 25], {
      hours: 3,
      after: ["Send briefs and products"],
      checklist: ["Marked as an ad", "Claims can be backed up", "The client has approved"],
    }),
    step("Posts go live", "Content", [28, 35], { hours: 2, after: ["Review the drafts", "Set up links and codes"] }),
    step("Results by creator", "Analytics", 42, { hours: 3, after: ["Posts go live"] }),
  ]),
];

/** A task whose subtasks follow one another. */
function routine(name: string, team: Team, about: string, steps: TemplateTask[][]): DefaultTemplate {
  const flat = steps.flat();
  const chained = flat.map((task, index) => ({
    ...task,
    depends_on: flat.slice(Math.max(0, index - 1), index).map(({ key }) => key),
  }));
  return work("task", name, about, [step(name, team, [0, flat.at(-1)?.due_day ?? 0], { subtasks: [chained] })]);
}

const tasks = [
  routine("Blog article", "Content", "From the search term to a published article.", [
    step("Search term and outline", "Content", 1, { hours: 1 }),
    step("First draft", "Content", 4, { hours: 4 }),
    step("Edit and check facts", "QA", 6, { hours: 1 }),
    step("Pictures", "Design", 7, { hours: 1 }),
    step("Publish and share", "Content", 9, { hours: 1 }),
  ]),
  routine("Short video", "Video", "A reel, short or TikTok in a week.", [
    step("Hook and script", "Content", 1, { hours: 1 }),
    step("Film", "Video", 3, { hours: 2 }),
    step("Cut and subtitle", "Video", 5, { hours: 3 }),
    step("Cover and caption", "Design", 7, { hours: 1 }),
  ]),
  routine("Newsletter", "Content", "One issue, tested before it goes out.", [
    step("Write the text and two subject lines", "Content", 2, { hours: 2 }),
    step("Build the mail", "Design", 3, { hours: 2 }),
    step("Send a test", "QA", 4, { checklist: ["Every link", "On a phone and in dark mode", "The unsubscribe link"] }),
    step("Send to the list", "Content", 7),
  ]),
  routine("Quarterly review", "Analytics", "Show the client what the quarter brought, and agree on the next.", [
    step("Gather results against goals", "Analytics", 3, { hours: 3 }),
    step("Propose the next quarter", "Content", 7, { hours: 3 }),
    step("Hold the meeting", "Content", 10, { hours: 1 }),
    step("Send the decisions", "Content", 11),
  ]),
];

const launch = checklist("Campaign launch", "The last look before money is spent.", [
  "The client has approved creative and budget in writing",
  "Every link opens the right page and carries its UTM tags",
  "The landing page and its form work on a phone",
  "A test conversion shows up in analytics",
  "Audiences, places and exclusions are set",
  "Budget caps and the end date are set",
  "Offer, prices and codes are correct",
  "Rights to music, pictures and people are cleared",
  "Someone is ready to answer comments",
  "The first review is in the calendar",
]);

const checklists = [
  { ...launch, id: shippedTemplateIds.launchChecklist },
  checklist("Before a post goes out", "A second pair of eyes.", [
    "The first line makes people stop",
    "Names, prices and dates are correct",
    "The picture fits the channel's format",
    "Alt text or subtitles are there",
    "Links and mentions work",
    "Paid partnerships are marked",
  ]),
  checklist("Client access and assets", "What to collect in the first week.", [
    "Partner access to the social accounts",
    "Ad accounts, with the client's own payment method",
    "Analytics and tag manager",
    "Logo, fonts and brand guide",
    "Photos and videos that we may use",
    "Who approves, and who stands in",
  ]),
  checklist("Website go-live", "For the day on which the domain is switched.", [
    "The old site is backed up",
    "Old addresses redirect to new ones",
    "HTTPS works, with and without www",
    "Search engines are allowed, and the sitemap is submitted",
    "Forms reach the right inbox",
    "Privacy notice and cookie consent are in place",
    "Key pages work by keyboard and on a phone",
    "Analytics records a visit",
  ]),
  checklist("Client offboarding", "Leave things so that they would come back.", [
    "The last report and invoice are sent",
    "Scheduled posts and running ads are stopped or handed over",
    "Source files are delivered",
    "Our access to their accounts is removed",
    "We have asked what we could have done better",
  ]),
];

export const defaultTemplates: readonly DefaultTemplate[] = [...projects, ...tasks, ...checklists];
