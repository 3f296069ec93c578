import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultPackages } from "../../db/defaults/packages";
import { daysBetween } from "../../db/model/days";
import { countTasks, planTasks } from "../../db/model/planning";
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
        [{ name: "Post", days_from_start, quantity, spacing_days: hundredths / 100 }],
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
