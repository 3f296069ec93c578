import { shortcuts } from "../../kit/shortcuts";
import { type GuidePage, readPage } from "./guide";

const files = import.meta.glob<string>("../../../../docs/guide/*.md", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** It is drawn from the app's own table. This text is what the search sees of it. */
export const shortcutsPage = readPage(
  "shortcuts",
  Object.entries(shortcuts).reduce(
    (text, [group, lines]) => `${text}\n## ${group}\n${lines.map(([does]) => `${does}.`).join(" ")}`,
    "# Keyboard shortcuts\nThe keys of every screen.",
  ),
);

export const guidePages: GuidePage[] = [
  ...Object.entries(files).map(([path, markdown]) => readPage(path, markdown)),
  shortcutsPage,
];

/** The order of reading. A page that is not named here comes last, under "More". */
const contents = {
  "Getting around": ["your-account", "finding-things", "lists-and-boards", "working-together", "shortcuts"],
  Sales: ["sales", "calendar", "reading-websites"],
  "Clients and work": ["clients-and-services", "projects", "tasks", "planning", "time"],
  Content: ["content-plans", "posts", "content-calendar", "client-approval", "ai-tools"],
  Money: ["invoices", "sending-invoices", "retainers", "billing-run"],
  Process: ["templates", "automations", "procedures"],
  Results: ["dashboard", "client-reports", "figures", "custom-reports"],
  "For admins": ["running-the-workspace", "importing", "system-usage"],
};

const named = Object.values(contents).flat();

export const chapters: { title: string; pages: GuidePage[] }[] = [
  ...Object.entries(contents).map(([title, slugs]) => ({
    title,
    pages: slugs.flatMap((slug) => guidePages.filter((page) => page.slug === slug)),
  })),
  { title: "More", pages: guidePages.filter(({ slug }) => !named.includes(slug)) },
].filter(({ pages }) => pages.length);
