import { expect, test } from "./support/fixtures.ts";

const file = `Tasks for the relaunch

Name,Deadline,Remark of mine,Budget code
Draw the wordmark,03/04/2027,Keep the wave,B-1
Print the menus,05/06/2027,,B-2
Hang the sign,soon,,B-3
`;

test("a file is imported from a project's empty list, after a question and a changed column, and undone", async ({
  agency: { manager, user },
  visit,
}) => {
  const project = await manager.post("/projects", { name: "Relaunch by import" });
  const stored = () => manager.all(`/tasks?project_id=${project.id}&sort=name`);
  const page = await visit(manager, `/projects/${project.id}/manage`);
  await page.getByRole("link", { name: "Import tasks" }).click();
  await expect(page.getByRole("radio", { name: /^Tasks/ })).toBeChecked();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "relaunch.csv"));
    return dragged;
  }, file);
  await page.getByText("Drop a file here").dispatchEvent("drop", { dataTransfer });

  await expect(page.getByText("Which day is 03/04/2027?")).toBeVisible();
  await expect(page.getByRole("button", { name: "Import tasks" })).toBeDisabled();
  await page.getByRole("button", { name: "April 3, 2027" }).click();
  await page.getByLabel("Import Remark of mine as").selectOption("Description");
  await page.getByLabel("Import Budget code as").selectOption("Leave out");
  await expect(page.getByRole("row", { name: /Draw the wordmark.*Apr 3, 2027 Keep the wave$/ })).toBeVisible();
  await expect(page.getByRole("region", { name: "1 problem" })).toContainText('Row 6Deadline: "soon" is no date');
  await expect(page.getByRole("region", { name: "Left out" })).toContainText("Tasks for the relaunch");
  expect(await stored()).toEqual([]);

  await page.getByRole("button", { name: "Import 3 tasks" }).click();
  await page.getByRole("link", { name: "Show tasks" }).click();
  await expect(page.getByRole("button", { name: "Print the menus", exact: true })).toBeVisible();
  expect((await stored())[0]).toMatchObject({ due_date: "2027-04-03", description: "Keep the wave" });

  await page.getByRole("main").getByRole("link", { name: "Import", exact: true }).click();
  await page.getByRole("listitem").filter({ hasText: "relaunch.csv" }).getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "Undo import" }).click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText("3 removed");
  expect(await stored()).toEqual([]);

  const withoutTheRight = await visit(user, `/projects/${project.id}/manage`);
  await expect(withoutTheRight.getByText("No tasks to do here")).toBeVisible();
  await expect(withoutTheRight.getByRole("link", { name: /^Import/ })).toHaveCount(0);
});
