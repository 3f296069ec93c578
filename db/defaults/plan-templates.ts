import type { PlanTemplate, RhythmSlot } from "../model/plan-templates";
import type { Channel, PostFormat } from "../model/vocabulary";

const [monday, tuesday, wednesday, thursday, friday, saturday, sunday] = [1, 2, 3, 4, 5, 6, 7];

function slot(weekday: number, time: string, channel: Channel, format: PostFormat, theme: string): RhythmSlot {
  return { weekday, time, channel, format, theme };
}

export const defaultPlanTemplates: readonly Pick<PlanTemplate, "name" | "description" | "slots">[] = [
  {
    name: "Instagram essentials",
    description: "Three posts, a reel and a story each week: a steady presence for a small brand.",
    slots: [
      slot(monday, "09:00", "instagram", "carousel", "A tip worth saving"),
      slot(tuesday, "18:00", "instagram", "reel", "Behind the scenes"),
      slot(wednesday, "12:00", "instagram", "post", "Product in focus"),
      slot(thursday, "17:00", "instagram", "story", "Poll or question"),
      slot(friday, "11:00", "instagram", "post", "A customer's story"),
    ],
  },
  {
    name: "Instagram growth",
    description: "A post on every working day, with reels for reach and stories for the regulars.",
    slots: [
      slot(monday, "08:00", "instagram", "story", "The week ahead"),
      slot(monday, "12:00", "instagram", "carousel", "How to, step by step"),
      slot(tuesday, "12:00", "instagram", "post", "Product in focus"),
      slot(tuesday, "18:00", "instagram", "reel", "One problem, solved"),
      slot(wednesday, "12:00", "instagram", "post", "Meet the team"),
      slot(wednesday, "17:00", "instagram", "story", "Ask us anything"),
      slot(thursday, "12:00", "instagram", "carousel", "Myth and fact"),
      slot(friday, "11:00", "instagram", "post", "A customer's story"),
      slot(saturday, "10:00", "instagram", "reel", "Behind the scenes"),
      slot(sunday, "18:00", "instagram", "story", "Best of the week"),
    ],
  },
  {
    name: "TikTok series",
    description: "Four recurring series, so that viewers know what to come back for.",
    slots: [
      slot(monday, "19:00", "tiktok", "video", "Learn it in 30 seconds"),
      slot(wednesday, "19:00", "tiktok", "video", "Our take on a trend"),
      slot(friday, "17:00", "tiktok", "video", "Reply to a comment"),
      slot(sunday, "11:00", "tiktok", "video", "A day with us"),
    ],
  },
  {
    name: "B2B expertise",
    description: "LinkedIn in office hours, with the short version on X.",
    slots: [
      slot(tuesday, "08:30", "linkedin", "post", "A point of view"),
      slot(tuesday, "13:00", "x", "post", "The week's number"),
      slot(wednesday, "08:30", "linkedin", "carousel", "A checklist or method"),
      slot(thursday, "08:30", "linkedin", "post", "A client's result"),
      slot(friday, "10:00", "x", "post", "Worth reading"),
    ],
  },
  {
    name: "Local business",
    description: "For a café, shop or studio that wants its neighbours through the door.",
    slots: [
      slot(monday, "08:00", "facebook", "post", "What's on this week"),
      slot(wednesday, "12:00", "instagram", "post", "A face you know"),
      slot(thursday, "17:00", "facebook", "post", "The weekend's offer"),
      slot(friday, "16:00", "instagram", "reel", "Made here"),
      slot(saturday, "09:00", "instagram", "story", "Open today"),
    ],
  },
  {
    name: "One video, every channel",
    description: "A weekly YouTube video, announced before and cut into pieces after.",
    slots: [
      slot(monday, "18:00", "instagram", "story", "Teaser"),
      slot(tuesday, "16:00", "youtube", "video", "The week's episode"),
      slot(wednesday, "08:30", "linkedin", "carousel", "The episode's three lessons"),
      slot(thursday, "19:00", "tiktok", "video", "The best moment"),
      slot(friday, "12:00", "instagram", "reel", "Outtake"),
    ],
  },
];
