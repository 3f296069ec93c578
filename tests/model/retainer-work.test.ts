import fc from "fast-check";
import { expect, test } from "vitest";
import { task } from "../../db/defaults/templates";
import { everyDay } from "../../db/model/calendar";
import { priceOfExtras, promisedBy, tallyMonths } from "../../db/model/retainer-deliverables";
import { comparePlans, planMonth, tailoredTemplates } from "../../db/model/retainer-tasks";

const templates = [
  task("Post", "Content", "low", { times: 3, from: 0, to: 20 }, ""),
  task("Report", "Analytics", "low", 28, ""),
];
const untailored = { task_quantities: [], added_tasks: [], task_edits: [], team_owners: {} };

function month(tailoring) {
  const own = { ...untailored, ...tailoring };
  return planMonth(tailoredTemplates(templates, own), own, "2027-02-01", everyDay).map(
    ({ name, due_date, owner_id }) => `${name} ${due_date} ${owner_id}`,
  );
}

test("a task at day 28 of a month from 1 February is due on 1 March", () => {
  expect(month({}).at(-1)).toBe("Report 2027-03-01 null");
});

test("a retainer's own quantities, tasks, edits and owners shape its month", () => {
  expect(
    month({
      task_quantities: [
        { key: "post", quantity: 5 },
        { key: "report", quantity: 0 },
      ],
      added_tasks: [task("Call", "QA", "low", 2, "")],
      task_edits: [
        { key: "post#1", is_dropped: true },
        { key: "post#2", name: "Founder post", days_from_start: 12, owner_id: "bo" },
      ],
      team_owners: { Content: "ann" },
    }),
  ).toEqual([
    "Post 1 2027-02-01 ann",
    "Call 2027-02-03 null",
    "Founder post 2027-02-13 bo",
    "Post 4 2027-02-16 ann",
    "Post 5 2027-02-21 ann",
  ]);
});

test("an upgrade lacks only what the month has neither by key nor by name", () => {
  const made = [
    { key: "a", name: "Post", quantity: 2 },
    { key: "b", name: "Story", quantity: 1 },
  ];
  const larger = [
    { key: "x", name: "post", quantity: 3 },
    { key: "y", name: "Reel", quantity: 1 },
  ];
  const { missing, surplus, withSurplus } = comparePlans(made, larger);
  expect({ missing, surplus }).toEqual({ missing: ["x#2", "y#0"], surplus: ["b#0"] });
  expect(comparePlans(withSurplus, larger).missing).toEqual([]);
  expect(comparePlans(withSurplus, made).missing).toEqual([]);
});

test("a promise follows the package unless the retainer has its own, and a part of a month promises its share", () => {
  const ofPackage = [
    { kind: "post", quantity: 12 },
    { kind: "hour", quantity: 10 },
  ];
  const own = [
    { kind: "post", quantity: null, extra_price: 1 },
    { kind: "reel", quantity: 0, extra_price: 1 },
  ];
  expect(promisedBy(ofPackage, own, 30, 30)).toEqual({ post: 12, reel: 0, hour: 600 });
  expect(promisedBy(ofPackage, [], 10, 30)).toEqual({ post: 4, hour: 200 });
  expect(priceOfExtras("hour", 10, 9000)).toBe(1500);
});

test("with carry-over, all that was promised is delivered or still owed, and the rest is extra", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(20), fc.nat(30)), { minLength: 1 }), fc.boolean(), (counts, carries_over) => {
      const months = counts.map(([promised, delivered]) => ({
        end_date: "2027-01-31",
        promised: { post: promised },
        delivered: { post: delivered },
        carries_over,
      }));
      const tallies = tallyMonths(months, "2027-02-01").flat();
      const total = (field) => tallies.reduce((sum, tally) => sum + tally[field], 0);
      const last = tallies.at(-1);
      const owed = Math.max(0, last.promised + last.carried_over - last.delivered);
      if (carries_over) expect(total("promised") + total("extra")).toBe(total("delivered") + owed);
      else expect(total("carried_over")).toBe(0);
      expect(
        tallyMonths(months, "2027-01-31")
          .flat()
          .some(({ carried_over }) => carried_over),
      ).toBe(false);
    }),
    { seed: 7 },
  );
});
