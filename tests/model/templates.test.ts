import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultTemplates } from "../../db/defaults/library";
import { everyDay, isWorkday } from "../../db/model/calendar";
import { blankTask, datedTasks } from "../../db/model/template-dates";
import { taskFaults } from "../../db/model/template-faults";
import { templateTasksOf } from "../../db/model/template-from-work";
import { NewTemplate } from "../../db/model/templates";

const seeded = { seed: 9 };
const plus = (day, days) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
const starts = fc.nat(4000).map((days) => plus("2024-01-01", days));
const projects = fc.array(fc.tuple(fc.integer({ min: -60, max: 400 }), fc.nat(40)), { minLength: 1 }).map((spans) => ({
  kind: "project",
  tasks: spans.map(([start_day, length], index) =>
    blankTask(`t${index}`, {
      name: `t${index}`,
      start_day,
      due_day: start_day + length,
      depends_on: index ? [`t${index - 1}`] : [],
    }),
  ),
}));

test("every shipped template is valid, and no task starts before what it waits for is due", () => {
  for (const { id: _id, ...template } of defaultTemplates) {
    expect(NewTemplate.parse(template)).toEqual(template);
    for (const { name, start_day, due_day, depends_on } of template.tasks)
      for (const before of template.tasks.filter(({ key }) => depends_on.includes(key)))
        expect(start_day ?? due_day, name).toBeGreaterThanOrEqual(before.due_day);
  }
});

test("days count from the start, each copy from its own, and a copy waits only for itself", () => {
  fc.assert(
    fc.property(
      projects,
      starts,
      fc.integer({ min: 1, max: 4 }),
      fc.nat(40),
      (template, start, quantity, spacing_days) => {
        const dated = datedTasks(template, start, everyDay, { quantity, spacing_days });
        const size = template.tasks.length;
        expect(new Set(dated.map(({ key }) => key)).size).toBe(size * quantity);
        for (const [index, task] of dated.entries()) {
          expect(task.due_date).toBe(
            plus(start, template.tasks[index % size].due_day + Math.floor(index / size) * spacing_days),
          );
          expect(task.depends_on).toEqual(index % size ? [dated[index - 1].key] : []);
        }
      },
    ),
    seeded,
  );
});

test("skipping days off gives working days, and never a start after its due date", () => {
  fc.assert(
    fc.property(projects, starts, (template, start) => {
      const calendar = { skip_days_off: true, holidays: [{ date: plus(start, 3) }] };
      for (const { start_date, due_date } of datedTasks(template, start, calendar))
        expect([isWorkday(start_date, calendar), isWorkday(due_date, calendar), start_date <= due_date]).toEqual([
          true,
          true,
          true,
        ]);
    }),
    seeded,
  );
});

test("tasks made from a template give the same days when they are saved as one", () => {
  const daysOf = (tasks) =>
    Object.fromEntries(tasks.map(({ name, start_day, due_day }) => [name, [start_day, due_day]]));
  fc.assert(
    fc.property(projects, starts, (template, start) => {
      const made = datedTasks(template, start, everyDay).map((task) => ({
        ...task,
        id: task.key,
        parent_id: null,
        dependency_ids: task.depends_on,
      }));
      const saved = templateTasksOf(made, start);
      expect(daysOf(saved)).toEqual(daysOf(template.tasks));
      expect(taskFaults(saved)).toEqual([]);
    }),
    seeded,
  );
});

test("dependencies are refused exactly when they hold a cycle", () => {
  const graphs = fc.array(fc.uniqueArray(fc.nat(5), { maxLength: 2, size: "xsmall" }), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(graphs, fc.boolean(), (drawn, isForward) => {
      const graph = drawn.map((links, index) => links.filter((other) => !isForward || other < index));
      const goesOn = (node, steps) => steps > 6 || graph[node].some((next) => goesOn(next, steps + 1));
      const tasks = graph.map((links, index) => blankTask(`${index}`, { depends_on: links.map(String) }));
      expect(taskFaults(tasks).length > 0).toBe(graph.some((_, node) => goesOn(node, 0)));
    }),
    seeded,
  );
});
