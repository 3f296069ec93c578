import type { TaskTemplate } from "../model/services";
import { type PostMilestone, postMilestones, type SlotKind, slotKinds, valuesOf } from "../model/vocabulary";

/** `after` names the steps that come first, in the packages that have them. */
type Step = [minutes: number, after?: string[], subtasks?: string[]];

const filming = ["Confirm place, people and props", "Shoot", "Back up the footage"];

const steps: Record<string, Step> = {
  "Hold the monthly strategy call": [60, [], ["Send the agenda", "Share the notes and decisions"]],
  "Answer comments and messages": [30],
  "Monthly report": [120, [], ["Gather the figures", "Write the findings", "Send it to the client"]],

  "Research trends and hashtags": [90],
  "Draft the content calendar": [180, ["Hold the monthly strategy call"]],
  "Get the calendar signed off": [30, ["Draft the content calendar", "Research trends and hashtags"]],
  "Refresh bio and highlights": [60, ["Hold the monthly strategy call"]],
  "Write caption for post": [20, ["Get the calendar signed off"]],
  "Design post": [45, ["Write caption for post"]],
  "Proof post": [10, ["Design post"]],
  "Publish post": [10, ["Design post", "Proof post"]],
  "Script reel": [30, ["Get the calendar signed off"]],
  "Film reel footage": [240, ["Script reel"], filming],
  "Edit reel": [75, ["Film reel footage"]],
  "Design cover for reel": [15, ["Edit reel"]],
  "Publish reel": [10, ["Edit reel", "Design cover for reel"]],
  "Make and publish story": [30, ["Get the calendar signed off"]],
  "Design story": [20, ["Get the calendar signed off"]],
  "Publish story": [5, ["Design story"]],
  "Proof the week's content": [45],
  "Send the week's content for approval": [20],
  "Reach out to creators": [60],
  "Collect customers' content": [30],
  "Boost the best post": [20],
  "Check results at mid-month": [45],
  "Check the week's results": [30],
  "Review competitors": [90],

  "Research trends and sounds": [60],
  "Script video": [30, ["Hold the monthly strategy call", "Research trends and sounds"]],
  "Film a batch of videos": [360, ["Research trends and sounds"], filming],
  "Film video": [90, ["Script video"]],
  "Edit video": [60, ["Script video", "Film a batch of videos", "Film video"]],
  "Publish video": [10, ["Edit video"]],
  "Edit and publish video": [70, ["Script video"]],
  "Promote the best video": [30],

  "Hold the kickoff workshop": [180, [], ["Send the questionnaire", "Collect brand files", "Get access to the domain"]],
  "Audit the old site and competitors": [240, ["Hold the kickoff workshop"]],
  "Research keywords": [180, ["Hold the kickoff workshop"]],
  "Plan the sitemap": [120, ["Hold the kickoff workshop", "Research keywords", "Audit the old site and competitors"]],
  "Draw wireframes": [300, ["Plan the sitemap"]],
  "Set up hosting and CMS": [120, ["Hold the kickoff workshop"]],
  "Design the home page": [420, ["Draw wireframes"]],
  "Build the design system": [360, ["Design the home page"]],
  "Write the page copy": [480, ["Plan the sitemap"]],
  "Design the inner pages": [480, ["Design the home page", "Build the design system"]],
  "Build page": [150, ["Design the inner pages", "Write the page copy", "Set up hosting and CMS"]],
  "Produce the brand video": [600, ["Design the home page"], filming],
  "Set up the blog": [180, ["Design the inner pages", "Set up hosting and CMS"]],
  "Connect forms to the CRM": [120, ["Set up hosting and CMS"]],
  "Set up shop or booking": [480, ["Design the inner pages", "Set up hosting and CMS"]],
  "Set up analytics and consent": [90, ["Set up hosting and CMS"]],
  "Add SEO data and redirects": [150, ["Build page"]],
  "Test on browsers and phones": [
    240,
    ["Build page", "Set up the blog", "Connect forms to the CRM", "Set up shop or booking"],
  ],
  "Check accessibility": [180, ["Build page"]],
  "Tune loading speed": [180, ["Build page", "Produce the brand video"]],
  "Work in the client's changes": [240, ["Test on browsers and phones", "Check accessibility"]],
  "Build the conversion dashboard": [150, ["Set up analytics and consent"]],
  "Launch and hand over": [
    120,
    [
      "Work in the client's changes",
      "Set up analytics and consent",
      "Add SEO data and redirects",
      "Tune loading speed",
    ],
    ["Switch the domain", "Check HTTPS and the sitemap", "Hand over all access"],
  ],
  "Train the client's editors": [90, ["Launch and hand over"]],
  "Check the site after launch": [60, ["Launch and hand over"]],
};

const makers: Record<SlotKind, Record<PostMilestone, string[]>> = {
  post: { approved: ["Write caption for post", "Design post", "Proof post"], published: ["Publish post"] },
  reel: {
    approved: ["Script reel", "Film reel footage", "Edit reel", "Design cover for reel"],
    published: ["Publish reel"],
  },
  story: { approved: ["Design story"], published: ["Publish story", "Make and publish story"] },
  video: {
    approved: ["Script video", "Film a batch of videos", "Film video", "Edit video"],
    published: ["Publish video", "Edit and publish video"],
  },
};

/** Says which deliverable the template serves, if it is one of the steps that make one. */
function withServing(template: TaskTemplate): TaskTemplate {
  const [serves] = valuesOf(slotKinds).flatMap((kind) =>
    valuesOf(postMilestones)
      .filter((done_when) => makers[kind][done_when].includes(template.name))
      .map((done_when) => ({ kind, done_when })),
  );
  return serves ? { ...template, serves } : template;
}

/** A package's templates with their estimates, dependencies and subtasks. */
export function withWorkflow(templates: TaskTemplate[]): TaskTemplate[] {
  return templates.map((template) => {
    const [estimate_minutes = null, after = [], subtasks = []] = steps[template.name] ?? [];
    return {
      ...withServing(template),
      estimate_minutes,
      depends_on: templates.filter(({ name }) => after.includes(name)).map(({ key }) => key),
      subtasks: subtasks.map((name) => ({ name })),
    };
  });
}
