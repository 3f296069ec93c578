import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultPackages } from "../../db/defaults/packages";
import { daysBetween } from "../../db/model/days";
import { countLinks, countTasks, planTasks } from "../../db/model/planning";
import { NewServicePackage } from "../../db/model/services";

test("the 15 packages have the specified task totals", () => {
  const totals = {};
  for (const { category, name, task_templates } of defaultPackages)
    totals[category] = { ...totals[category], [name]: countTasks(task_templates) };
  expect(totals).toEqual({
    "Instagram Management": { Creator: 63, Executive: 131, Professional: 263 },
    "TikTok Management": {
      "Creator 10": 22,
      "Creator 15": 33,
      "Creator 20": 44,
      "Expanded 10": 35,
      "Expanded 15": 53,
      "Expanded 20": 70,
      "Complete 10": 45,
      "Complete 15": 68,
      "Complete 20": 90,
    },
    "Website Development": { Standard: 16, Plus: 27, Pro: 39 },
  });
});

test.each(defaultPackages)("$category $name is valid, and spread over the month", (servicePackage) => {
  expect(NewServicePackage.parse(servicePackage)).toMatchObject(servicePackage);
  const tasks = planTasks(servicePackage.task_templates, "2027-02-01");
  const days = tasks.map(({ due_date }) => daysBetween("2027-02-01", due_date));
  expect(new Set(tasks.map(({ name }) => name)).size).toBe(tasks.length);
  expect(Math.max(...days)).toBeLessThanOrEqual(30);
  for (const week of [0, 1, 2, 3]) expect(days.filter((day) => Math.floor(day / 7) === week).length).toBeGreaterThan(0);
  if (servicePackage.billing === "monthly")
    expect(tasks.at(-1)).toMatchObject({ name: "Monthly report", due_date: "2027-03-01" });
});

test("a template makes its quantity of tasks, numbered and evenly spaced from its day", () => {
  const numbers = [fc.integer({ min: 0, max: 60 }), fc.integer({ min: 1, max: 40 }), fc.integer({ min: 0, max: 1400 })];
  fc.assert(
    fc.property(...numbers, (days_from_start, quantity, hundredths) => {
      const tasks = planTasks(
        [{ name: "Post", days_from_start, quantity, spacing_days: hundredths / 100, depends_on: [] }],
        "2027-03-20",
      );
      expect(tasks.map(({ name, due_date }) => [name, daysBetween("2027-03-20", due_date)])).toEqual(
        Array.from({ length: quantity }, (_, index) => [
          quantity > 1 ? `Post ${index + 1}` : "Post",
          days_from_start + Number((BigInt(index) * BigInt(hundredths)) / 100n),
        ]),
      );
    }),
    { seed: 2027 },
  );
});

test.each(defaultPackages)(
  "$category $name has estimates, and no task due before what it depends on",
  ({ task_templates }) => {
    expect(task_templates.filter(({ estimate_minutes }) => !estimate_minutes)).toEqual([]);
    expect(task_templates.some(({ subtasks }) => subtasks.length)).toBe(true);
    for (const skip_days_off of [false, true]) {
      const tasks = planTasks(task_templates, "2027-02-03", { skip_days_off, holidays: [{ date: "2027-02-15" }] });
      const pairs = tasks.flatMap((task) =>
        task.depends_on.map((key) => [task, tasks.find((other) => other.key === key)]),
      );
      expect(pairs.length).toBeGreaterThan(tasks.length / 2);
      expect(pairs.filter(([task, dependency]) => task.due_date < dependency.due_date)).toEqual([]);
    }
  },
);

test("pieces depend on each other in order, and every piece of both templates has a link", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 30 }), (firsts, seconds) => {
      const base = { days_from_start: 0, spacing_days: 0 };
      const templates = [
        { ...base, key: "a", quantity: firsts, depends_on: [] },
        { ...base, key: "b", quantity: seconds, depends_on: ["a"] },
      ];
      const tasks = planTasks(templates, "2027-02-01");
      const links = tasks.slice(firsts).map(({ depends_on }) => depends_on);
      expect(links.every((keys) => keys.length)).toBe(true);
      expect([...new Set(links.flat())]).toEqual(tasks.slice(0, firsts).map(({ key }) => key));
      expect(links.flat()).toHaveLength(countLinks(templates));
    }),
    { seed: 2027 },
  );
});
