import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultPackages } from "../../db/defaults/packages";
import { defaultPlanTemplates } from "../../db/defaults/plan-templates";
import { clockTimeAt } from "../../db/model/clock-times";
import { addDays, dayAt } from "../../db/model/days";
import { NewPlanTemplate } from "../../db/model/plan-templates";
import { channelOf, slotsIn, takeOpenSlots } from "../../db/model/slots";
import { slotKinds } from "../../db/model/vocabulary";

const weekly = (weekday, time, more = {}) => ({
  weekday,
  time,
  channel: "instagram",
  format: "post",
  theme: "",
  ...more,
});

test("a weekly slot comes once a week, at its time on the client's clock", () => {
  const zones = fc.constantFrom("Europe/Berlin", "America/Los_Angeles", "Pacific/Auckland", "Asia/Kolkata");
  fc.assert(
    fc.property(
      zones,
      fc.nat(3000),
      fc.integer({ min: 1, max: 7 }),
      fc.integer({ min: 4, max: 23 }),
      (zone, offset, weekday, hour) => {
        const from = addDays("2026-01-01", offset);
        const time = `${String(hour).padStart(2, "0")}:30`;
        const slots = slotsIn([weekly(weekday, time)], { from, to: addDays(from, 27) }, zone);
        expect(slots.map(({ publish_at }) => clockTimeAt(publish_at, zone))).toEqual([time, time, time, time]);
        for (const { publish_at, date } of slots) {
          expect(dayAt(new Date(publish_at), zone)).toBe(date);
          expect(new Date(date).getUTCDay() || 7).toBe(weekday);
        }
      },
    ),
    { seed: 8 },
  );
});

test("open slots are taken once, in their order, by their own channel first, and only by their kind", () => {
  const rhythm = [weekly(1, "09:00", { channel: "linkedin" }), weekly(3, "09:00", { format: "carousel" })];
  const wanted = slotsIn(rhythm, { from: "2027-03-01", to: "2027-03-14" }, "UTC");
  const open = (day, format = "post") => ({ channel: "instagram", format, publish_at: `2027-03-${day}T10:00:00.000Z` });
  const taken = takeOpenSlots(wanted, [open("01", "reel"), open("02"), open("06"), open("11")]);
  expect(wanted.map((slot) => taken.get(slot)?.publish_at.slice(8, 10))).toEqual(["06", "02", undefined, "11"]);
});

test("each post that a default package promises has its own task that publishing completes", () => {
  for (const { name, deliverables, task_templates } of defaultPackages)
    for (const { kind, quantity } of deliverables.filter(({ kind }) => kind in slotKinds)) {
      const publishing = task_templates.filter(
        ({ serves }) => serves?.kind === kind && serves.done_when === "published",
      );
      expect(
        publishing.map((template) => template.quantity),
        `${name}: ${kind}`,
      ).toEqual([quantity]);
    }
});

test("the default templates are valid, and a package's channel follows its name", () => {
  for (const template of defaultPlanTemplates) expect(NewPlanTemplate.parse(template)).toEqual(template);
  const named = ["TikTok Management", "Ads on X", "Executive social", "LinkedIn & Facebook"];
  expect(named.map((category) => channelOf({ category, name: "Plus" }))).toEqual([
    "tiktok",
    "x",
    "instagram",
    "linkedin",
  ]);
});
