import fc from "fast-check";
import { expect, test } from "vitest";
import { everyDay, generatedDay, isWorkday, startOfWeek } from "../../db/model/calendar";
import { criticalPath } from "../../db/model/critical-path";
import { addDays, daysBetween, weekdayOf } from "../../db/model/days";
import { nextDueDate } from "../../db/model/repeating";
import { pushDependents } from "../../db/model/scheduling";
import { cycleClosedBy, cycleMessage } from "../../db/model/task-graph";
import { shareByLoad } from "../../db/model/workload";
import { checker } from "./support/properties";

const check = checker(300);
const dayWithin = (days) => fc.nat(days).map((offset) => addDays("2027-01-01", offset));
const calendars = fc.record({ skip_days_off: fc.boolean(), holidays: fc.array(fc.record({ date: dayWithin(40) })) });

/** Tasks that each depend only on earlier ones. */
const plans = fc
  .array(fc.tuple(dayWithin(30), fc.option(fc.nat(6)), fc.uniqueArray(fc.nat(8), { maxLength: 4 })), {
    minLength: 1,
    maxLength: 9,
  })
  .map((rows) =>
    rows.map(([day, length, earlier], index) => ({
      id: `${index}`,
      start_date: length === null ? null : day,
      due_date: addDays(day, length ?? 0),
      dependency_ids: earlier.filter((other) => other < index).map(String),
    })),
  );
const linksOf = (tasks) =>
  tasks.flatMap(({ id, dependency_ids }) => dependency_ids.map((depends_on_id) => ({ task_id: id, depends_on_id })));
const begin = (task) => task.start_date ?? task.due_date;

test("a generated date lands on the first working day from itself on", () => {
  check(dayWithin(40), calendars, (day, calendar) => {
    const landed = generatedDay(day, calendar);
    if (!calendar.skip_days_off) return void expect(landed).toBe(day);
    expect([1, 2, 3, 4, 5]).toContain(new Date(landed).getUTCDay());
    expect(calendar.holidays.map(({ date }) => date)).not.toContain(landed);
    expect(landed >= day).toBe(true);
    for (let passed = day; passed < landed; passed = addDays(passed, 1))
      expect(isWorkday(passed, calendar)).toBe(false);
  });
});

test("a week starts on the chosen weekday, at most six days back", () => {
  check(dayWithin(800), fc.nat(6), (day, weekStart) => {
    const start = startOfWeek(day, weekStart);
    expect(weekdayOf(start)).toBe(weekStart);
    expect([0, 1, 2, 3, 4, 5, 6]).toContain(daysBetween(start, day));
  });
});

test("a monthly series keeps its day of the month wherever the month has it", () => {
  check(dayWithin(800), fc.integer({ min: 1, max: 14 }), (first, every) => {
    const [year, month, date] = first.split("-").map(Number);
    let due = first;
    for (let turn = 1; turn <= 30; turn++) {
      due = nextDueDate({ every, unit: "month", until: null }, first, due, everyDay);
      const monthEnd = new Date(Date.UTC(year, month + turn * every, 0));
      expect(due).toBe(
        `${monthEnd.toISOString().slice(0, 8)}${String(Math.min(date, monthEnd.getUTCDate())).padStart(2, "0")}`,
      );
    }
  });
});

test.each([
  ["year", "2028-02-29", false, ["2029-02-28", "2030-02-28", "2031-02-28", "2032-02-29"]],
  ["week", "2027-03-22", false, ["2027-03-29", "2027-04-05"]],
  ["day", "2027-01-14", true, ["2027-01-15", "2027-01-18", "2027-01-19"]],
  ["month", "2027-01-31", true, ["2027-03-01", "2027-03-31", "2027-04-30"]],
  ["year", "2999-01-01", false, [null]],
])("each %s from %s, skipping days off: %s", (unit, first, skip_days_off, dues) => {
  for (const [index, due] of dues.entries())
    expect(
      nextDueDate({ every: 1, unit, until: null }, first, dues[index - 1] ?? first, { skip_days_off, holidays: [] }),
    ).toBe(due);
});

test("a push moves nothing earlier, and no dependent into or further into its dependency", () => {
  check(plans, fc.integer({ min: -5, max: 40 }), calendars, (tasks, days, calendar) => {
    const [moved, ...others] = tasks;
    const moves = pushDependents(
      moved,
      { start_date: null, due_date: addDays(moved.due_date, days) },
      others.toReversed(),
      calendar,
    );
    const now = (id) => moves.get(id) ?? tasks[id];
    if (days <= 0) expect(moves.size).toBe(1);
    for (const task of others) {
      expect(begin(now(task.id)) >= begin(task) && now(task.id).due_date >= begin(now(task.id))).toBe(true);
      const slack = task.dependency_ids.map(
        (id) =>
          daysBetween(now(id).due_date, begin(now(task.id))) -
          Math.min(0, daysBetween(tasks[id].due_date, begin(task))),
      );
      expect(Math.min(...slack)).toBeGreaterThanOrEqual(0);
      if (moves.has(task.id) && !calendar.skip_days_off) expect(Math.min(...slack)).toBe(0);
    }
  });
});

test("the critical path is a chain of links, and none is longer", () => {
  check(plans, (tasks) => {
    const length = (ids) => ids.reduce((days, id) => days + daysBetween(begin(tasks[id]), tasks[id].due_date) + 1, 0);
    const chainsTo = (id) => [[id], ...tasks[id].dependency_ids.flatMap(chainsTo).map((chain) => [...chain, id])];
    const chains = [[], ...tasks.flatMap(({ id }) => chainsTo(id)).filter((chain) => chain.length > 1)];
    const { task_ids, days } = criticalPath(tasks.toReversed(), linksOf(tasks));
    expect(chains).toContainEqual(task_ids);
    expect([days, length(task_ids)]).toEqual(Array(2).fill(Math.max(...chains.map(length))));
  });
});

test("a chain of 20,000 tasks has a critical path, and its cycle a short message", () => {
  const tasks = Array.from({ length: 20_000 }, (_, index) => ({
    id: `${index}`,
    dependency_ids: index ? [`${index - 1}`] : [],
  }));
  expect(criticalPath(tasks, linksOf(tasks)).days).toBe(20_000);
  expect(cycleMessage(cycleClosedBy({ task_id: "0", depends_on_id: "19999" }, linksOf(tasks)))).toMatch(
    /: 0 → 19999 → .{60,80} → 19989 more → 1 → 0\.$/,
  );
});

test("work is shared by how full people are, within their team, and around their time off", () => {
  const person = (id, minutes, capacity_minutes, time_off = []) => ({
    id,
    team: "QA",
    minutes,
    capacity_minutes,
    time_off,
  });
  const task = (team = "QA") => ({ team, due_date: "2027-02-01", estimate_minutes: 60 });
  const away = [{ from: "2027-02-01", to: "2027-02-01" }];
  const owners = shareByLoad(
    [...Array(8).fill(task()), task("Video")],
    [person("busy", 240, 1200), person("half", 0, 600), person("away", 0, 1200, away), person("none", 0, 0)],
  );
  expect(owners.toSorted()).toEqual([...Array(4).fill("busy"), ...Array(4).fill("half"), null]);
  expect(shareByLoad([task()], [person("away", 0, 1200, away)])).toEqual(["away"]);
});
