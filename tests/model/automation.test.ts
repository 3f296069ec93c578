import fc from "fast-check";
import { expect, test } from "vitest";
import { conditionHolds } from "../../db/model/automation/conditions";
import { entityOfField, patches } from "../../db/model/automation/patches";
import { actionsLeft, retryDelay } from "../../db/model/automation/progress";
import { dateFieldsFor, fieldsFor } from "../../db/model/automation/rule-fields";
import { daysStruck, lastScheduled } from "../../db/model/automation/timing";
import { entityOfTrigger, triggerNames } from "../../db/model/automation/triggers";
import { Client } from "../../db/model/clients";
import { addDays, daysBetween } from "../../db/model/days";
import { Deal } from "../../db/model/deals";
import { Invoice } from "../../db/model/invoices";
import { Post } from "../../db/model/posts";
import { ServicePackage } from "../../db/model/services";
import { Subscription } from "../../db/model/subscriptions";
import { Project, Task } from "../../db/model/work";
import { entityTables } from "../../db/schema/entity-tables";

fc.configureGlobal({ seed: 2027, numRuns: 300 });

test("every field that the builder offers exists, and each that a rule sets is one that a person can set", () => {
  const shapes = {
    client: Client,
    deal: Deal,
    project: Project,
    task: Task,
    post: Post,
    invoice: Invoice,
    subscription: Subscription,
    parent: Task,
    service: ServicePackage,
  };
  for (const trigger of triggerNames) {
    const entity = entityOfTrigger(trigger);
    for (const field of fieldsFor(trigger)) {
      expect(Object.keys(shapes[field.scope === "record" ? entity : field.scope].shape)).toContain(field.key);
      if (field.isSettable) expect(Object.keys(patches[entityOfField(trigger, field)].shape)).toContain(field.key);
    }
    for (const { key } of dateFieldsFor(trigger)) expect(Object.keys(entityTables[entity])).toContain(key);
  }
});

test.each([
  ["name", "is", "CAFÉ launch", true],
  ["name", "lacks", "launch", false],
  ["description", "is_empty", null, true],
  ["status", "is", ["active", "on_hold"], true],
  ["owner_id", "is_not", ["someone"], true],
  ["tags", "contains", "vip", true],
  ["tags", "contains", "vi", false],
  ["budget", "at_least", 1200, true],
  ["budget", "at_most", 1199, false],
  ["progress", "is", 0, true],
  ["progress", "is_set", null, true],
  ["end_date", "within_days", 2, true],
  ["end_date", "within_days", 1, false],
  ["start_date", "is_past", null, false],
  ["start_date", "days_ago", 0, false],
  ["created_at", "is_today", null, true],
  ["status", "changed", null, true],
  ["name", "changed", null, false],
  ["client.status", "is", ["active"], false],
  ["client.status", "is_not", ["active"], true],
  ["service.category", "is", "SEO", true],
  ["service.category", "is_not", "SEO", false],
])("%s %s %j: %s", (field, operator, value, holds) => {
  const project = {
    ...{ name: "Café Launch", description: "", status: "active", owner_id: null, tags: ["VIP"], progress: 0 },
    ...{
      budget: 1200,
      currency: "JPY",
      start_date: null,
      end_date: "2027-01-17",
      created_at: "2027-01-14T16:00:00.000Z",
    },
  };
  const records = { record: [project], client: [], service: [{ category: "Video" }, { category: "SEO" }] };
  const circumstances = {
    trigger: "project.changed",
    records,
    changed: ["status"],
    today: "2027-01-15",
    timeZone: "Asia/Tokyo",
  };
  expect(conditionHolds({ field, operator, value }, circumstances)).toBe(holds);
});

test("however the ticks fall, each day strikes exactly once, also when the clocks skip or repeat its time", () => {
  const zones = fc.constantFrom(
    "Europe/Berlin",
    "America/New_York",
    "America/Santiago",
    "Australia/Lord_Howe",
    "Pacific/Kiritimati",
  );
  const starts = fc.constantFrom("2027-03-11", "2027-03-25", "2027-04-01", "2027-09-02", "2027-10-28", "2027-11-04");
  const times = fc.constantFrom("00:00", "00:30", "01:30", "02:30", "09:00", "23:30");
  const gaps = fc.array(fc.oneof(fc.nat(60), fc.nat(2000)), { minLength: 20, maxLength: 40 });
  const daysOf = (span) =>
    span ? Array.from({ length: daysBetween(span.from, span.to) + 1 }, (_, index) => addDays(span.from, index)) : [];
  fc.assert(
    fc.property(zones, starts, times, gaps, (zone, start, time, minutes) => {
      const ticks = [new Date(start).toISOString()];
      for (const gap of minutes) ticks.push(new Date(Date.parse(ticks.at(-1)) + gap * 60_000).toISOString());
      const struck = minutes.flatMap((_, index) =>
        daysOf(daysStruck(time, { since: ticks[index], until: ticks[index + 1] }, zone)),
      );
      expect(struck).toEqual(daysOf(daysStruck(time, { since: ticks[0], until: ticks.at(-1) }, zone)));
      expect(Math.abs(struck.length - (Date.parse(ticks.at(-1)) - Date.parse(ticks[0])) / 86_400_000)).toBeLessThan(
        1.05,
      );
    }),
    { numRuns: 100 },
  );
});

test("a time that the clocks skip strikes an hour later, and one that they repeat the first time", () => {
  const struck = (since, until) =>
    daysStruck("02:30", { since: `${since}:00.000Z`, until: `${until}:00.000Z` }, "Europe/Berlin")?.to;
  expect(struck("2027-03-28T01:29", "2027-03-28T01:30")).toBe("2027-03-28");
  expect(struck("2027-10-31T00:29", "2027-10-31T00:30")).toBe("2027-10-31");
  expect(struck("2027-10-31T00:30", "2027-10-31T23:00")).toBeUndefined();
});

test.each([
  [{ every: "day" }, "2027-03-07"],
  [{ every: "workday" }, "2027-03-04"],
  [{ every: "week", weekday: 1 }, "2027-03-01"],
  [{ every: "month", day: 31 }, "2027-02-28"],
  [{ every: "month", day: 15 }, undefined],
])("the schedule %j last came round on %s", (schedule, day) => {
  expect(
    lastScheduled(schedule, { from: "2027-02-20", to: "2027-03-07" }, { holidays: [{ date: "2027-03-05" }] }),
  ).toBe(day);
});

test("a run repeats no action after its rule is reordered, and its retries end after about two days", () => {
  const [first, second, call] = [
    { type: "create_tasks", name: "A" },
    { type: "create_tasks", name: "B" },
    { type: "call_webhook" },
  ];
  expect(actionsLeft([call, first, second], [{ type: "create_tasks" }])).toEqual([call, second]);
  const delays = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((tries) => retryDelay(tries, false));
  expect([delays.at(-1), Math.round(delays.reduce((sum, delay) => sum + delay) / 3600)]).toEqual([null, 52]);
});
