import type { Deal } from "../../db/model/deals.ts";
import type { ActivityKind } from "../../db/model/vocabulary.ts";
import type { DemoAgency } from "./people.ts";

type Plan = [dayOffset: number, time: string, minutes: number, kind: ActivityKind, name: string];

/** "%" stands for the deal's company. Without a time, it takes all day. */
const withDeals: Plan[] = [
  [-16, "10:00", 30, "call", "Intro call with %"],
  [-11, "14:00", 60, "meeting", "Discovery with %"],
  [-8, "11:00", 45, "call", "Budget call with %"],
  [-4, "09:30", 90, "meeting", "Audit review with %"],
  [-3, "15:00", 30, "call", "Intro call with %"],
  [-2, "", 0, "follow_up", "Send case studies to %"],
  [-1, "13:00", 60, "meeting", "Lunch with %"],
  [0, "11:00", 45, "call", "Scope call with %"],
  [0, "15:00", 90, "meeting", "Pitch to %"],
  [0, "15:30", 30, "follow_up", "Nudge % on the quote"],
  [1, "10:00", 60, "meeting", "Proposal walk-through with %"],
  [3, "", 0, "follow_up", "Send the contract to %"],
  [4, "14:00", 30, "call", "Check in with %"],
  [6, "09:00", 120, "meeting", "Strategy workshop with %"],
  [11, "16:00", 30, "call", "Decision call with %"],
];

const weeksOfReviews = [-2, -1, 0, 1, 2];

export async function addActivities({ admin, manager, day }: DemoAgency): Promise<void> {
  const weekdayAt = (offset: number): number => new Date(day(offset)).getUTCDay();
  /** Off the weekend, away from today. */
  const workday = (offset: number): string =>
    offset && weekdayAt(offset) % 6 === 0 ? workday(offset + Math.sign(offset)) : day(offset);
  // The demo's workspace is in this machine's time zone, in which a bare time is read.
  const schedule = (date: string, time: string, minutes: number): object => {
    if (!time) return { date, reminder_minutes: 0 };
    const start = new Date(`${date}T${time}`);
    return { starts_at: start, ends_at: new Date(start.getTime() + minutes * 60_000), reminder_minutes: 15 };
  };

  // Finishing an activity touches its deal, so those that have gone quiet come last and get none that is done.
  const deals = await manager.api.all<Deal>("/deals?status=open&sort=-last_touched_at");
  await admin.api.patch("/notification-settings", { meetings: true });
  await Promise.all([
    ...withDeals.map(([offset, time, minutes, kind, name], index) => {
      const deal = deals[index % deals.length];
      const [owner, other] = index % 2 ? [manager, admin] : [admin, manager];
      return owner.api.post("/activities", {
        name: name.replace("%", deal?.company_name ?? "a new lead"),
        kind,
        deal_id: deal?.id,
        status: offset < 0 && kind !== "follow_up" ? "done" : "planned",
        ...schedule(workday(offset), time, minutes),
        ...(kind === "meeting" && { attendee_ids: [other.id], location: index % 4 ? "Their office" : "Our studio" }),
      });
    }),
    ...weeksOfReviews.map((week) => {
      const monday = 1 - weekdayAt(0) + 7 * week;
      return manager.api.post("/activities", {
        name: "Pipeline review",
        notes: "What has gone quiet, what closes this month, and who needs help.",
        attendee_ids: [admin.id],
        status: monday < 0 ? "done" : "planned",
        ...schedule(day(monday), "08:30", 45),
      });
    }),
  ]);
}
