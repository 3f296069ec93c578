import { Command, FileText, Import, type LucideIcon, ShieldCheck, Sparkles, Workflow } from "lucide-react";
import type { Scene } from "./scenes";

export const stages: { scene: Scene; step: string; title: string; points: string[]; alt: string }[] = [
  {
    scene: "pipeline",
    step: "Win",
    title: "A won deal becomes a client, with the work laid out",
    points: [
      "Leads, companies, contacts and meetings share one pipeline.",
      "Winning makes the client, the project and its package's tasks.",
      "Fifteen editable packages cover Instagram, TikTok and websites.",
    ],
    alt: "A board of deals by stage, each with its value and owner",
  },
  {
    scene: "timeline",
    step: "Plan",
    title: "See what is late before the client does",
    points: [
      "Lists, boards and a timeline show the same tasks, live.",
      "Move a task, and those that wait for it can follow.",
      "Templates turn a start date into a whole project.",
    ],
    alt: "A campaign's tasks, with their dates and dependencies",
  },
  {
    scene: "content",
    step: "Create",
    title: "Every post, from an empty slot to the client's yes",
    points: [
      "One calendar holds the posts of all your clients.",
      "The editor shows each channel's preview and limits.",
      "Clients approve through a private link, without an account.",
    ],
    alt: "A calendar of posts for several clients and channels",
  },
  {
    scene: "finance",
    step: "Bill",
    title: "Retainers that remember the invoice",
    points: [
      "Each month's project and draft invoice are made for you.",
      "Bill tracked time, in any currency, with gapless numbers.",
      "See what is owed, what recurs, and your margin by client.",
    ],
    alt: "The billing dashboard, with what is outstanding and overdue",
  },
];

export const extras: { icon: LucideIcon; title: string; text: string }[] = [
  {
    icon: FileText,
    title: "Client reports",
    text: "Drafted from the month's work and results, and sent as a link and a PDF.",
  },
  {
    icon: Workflow,
    title: "Your process, kept",
    text: "Rules that read as a sentence, and wizards that walk through onboarding or a campaign.",
  },
  {
    icon: Sparkles,
    title: "AI, if you want it",
    text: "Ideas, captions and briefs in each client's voice, through a provider of your choice.",
  },
  {
    icon: Command,
    title: "Made for the keyboard",
    text: "Find any record or run a command with two keys. Edit in place, and undo.",
  },
  {
    icon: ShieldCheck,
    title: "The right eyes only",
    text: "Roles, second factors and an audit log. Freelancers see only their own clients.",
  },
  {
    icon: Import,
    title: "Easy to move in and out",
    text: "Import from spreadsheets and Trello. Export lists as CSV, or use the API.",
  },
];
