import type { TaskTemplate } from "../model/services";
import { type DefaultPackage, task } from "./templates";

function site(pages: number): TaskTemplate[] {
  return [
    task(
      "Hold the kickoff workshop",
      "Content",
      "high",
      0,
      "Agree on goals and audience. Collect brand files and access to the domain.",
    ),
    task("Plan the sitemap", "Content", "high", 3, "List each page with its purpose and its one call to action."),
    task(
      "Draw wireframes",
      "Design",
      "medium",
      5,
      "Lay out the key pages for phone and desktop, and get them signed off.",
    ),
    task(
      "Set up hosting and CMS",
      "Development",
      "medium",
      7,
      "Make the staging site, with backups and accounts for the team.",
    ),
    task("Design the home page", "Design", "high", 8, "Settle the look on the home page, with one round of changes."),
    task("Write the page copy", "Content", "medium", 11, "Text, titles and descriptions for each page of the sitemap."),
    task("Design the inner pages", "Design", "medium", 12, "Carry the approved look through to the other page types."),
    task(
      "Build page",
      "Development",
      "medium",
      { times: pages, from: 13, to: 22 },
      "Build it to the design, with final copy and compressed images.",
    ),
    task(
      "Set up analytics and consent",
      "Analytics",
      "medium",
      23,
      "Count visits and enquiries, and only with the visitor's consent.",
    ),
    task(
      "Test on browsers and phones",
      "QA",
      "high",
      24,
      "Walk every page, link and form on current browsers, iOS and Android.",
    ),
    task(
      "Work in the client's changes",
      "Development",
      "high",
      26,
      "One collected round of feedback on the staging site.",
    ),
    task(
      "Launch and hand over",
      "Development",
      "high",
      28,
      "Switch the domain, check HTTPS and the sitemap, and hand over all access.",
    ),
  ];
}

const growth = [
  task("Research keywords", "Analytics", "medium", 2, "Pick the search terms that each page should be found by."),
  task("Set up the blog", "Development", "medium", 19, "List and article templates, categories and a feed."),
  task(
    "Connect forms to the CRM",
    "Development",
    "medium",
    21,
    "Send enquiries to the client's CRM and newsletter, with spam protection.",
  ),
  task(
    "Add SEO data and redirects",
    "Development",
    "medium",
    23,
    "Structured data, share images, and a redirect for every old address.",
  ),
  task("Check accessibility", "QA", "high", 25, "Test contrast, keyboard use and a screen reader against WCAG 2.2 AA."),
  task("Train the client's editors", "Content", "low", 29, "A recorded hour on editing pages and publishing articles."),
];

const flagship = [
  task(
    "Audit the old site and competitors",
    "Analytics",
    "medium",
    1,
    "Find what brings visits today, where people leave, and what others do better.",
  ),
  task(
    "Build the design system",
    "Design",
    "medium",
    10,
    "Colours, type and components that the client's later pages can reuse.",
  ),
  task(
    "Produce the brand video",
    "Video",
    "medium",
    17,
    "A silent loop of 20 seconds for the home page, with a still as fallback.",
  ),
  task(
    "Set up shop or booking",
    "Development",
    "high",
    22,
    "Products or slots, payment and confirmation mail, tried with a real order.",
  ),
  task(
    "Tune loading speed",
    "Development",
    "medium",
    25,
    "Bring the key pages within the Core Web Vitals on a mid-range phone.",
  ),
  task(
    "Build the conversion dashboard",
    "Analytics",
    "low",
    27,
    "One page that shows visits, enquiries and sales by source.",
  ),
  task(
    "Check the site after launch",
    "QA",
    "high",
    30,
    "Look for broken links, indexing errors and failed forms on the live site.",
  ),
];

function website(
  name: string,
  description: string,
  price: number,
  pages: number,
  features: string[],
  extras: TaskTemplate[],
): DefaultPackage {
  return {
    category: "Website Development",
    name,
    description,
    billing: "one_off",
    price,
    features: ["Custom design", "Copywriting", "Analytics", ...features],
    deliverables: [{ kind: "page", quantity: pages }],
    task_templates: [...site(pages), ...extras].sort((a, b) => a.days_from_start - b.days_from_start),
  };
}

export const websitePackages: DefaultPackage[] = [
  website("Standard", "A compact site that says who the client is.", 300_000, 5, [], []),
  website(
    "Plus",
    "A site that is found, and brings in enquiries.",
    600_000,
    10,
    ["Blog", "SEO", "CRM forms", "Editor training"],
    growth,
  ),
  website(
    "Pro",
    "A flagship site that sells.",
    1_100_000,
    15,
    ["Blog", "SEO", "Shop or booking", "Brand video", "Design system"],
    [...growth, ...flagship],
  ),
];
