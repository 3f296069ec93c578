import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { moodBoard } from "../../scripts/demo/mood-board.ts";
import { expect, phone, test } from "./support/fixtures.ts";
import { card, panel, panelSection, pointIn, projectWith, toast } from "./support/screen.ts";
import { scratchFolder } from "./support/server.ts";

const composer = (page) => page.getByRole("textbox", { name: "Write a comment" });
const comments = (page) => panelSection(page, "Comments").locator(".markdown");

async function taskOf(person) {
  const { tasks, path } = await projectWith(person, ["Brief"]);
  return { api: `/tasks/${tasks.Brief.id}`, path: `${path}?open=${tasks.Brief.id}`, task: tasks.Brief };
}

test("by keyboard alone, a comment mentions a colleague, who sees it live; then it is edited, deleted and restored", async ({
  agency,
  visit,
}) => {
  const { path, api } = await taskOf(agency.user);
  const [uma, mia] = [await visit(agency.user, path), await visit(agency.manager, path)];
  await expect(panel(uma).getByRole("img", { name: "Also viewing: Mia" })).toBeVisible();
  await expect(composer(uma)).toBeVisible();
  const tabTo = async (target, key = "Tab") => {
    for (
      let presses = 0;
      presses < 60 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await uma.keyboard.press(key);
    await expect(target).toBeFocused();
  };

  await tabTo(composer(uma));
  await uma.keyboard.type("**Ready** for @mi");
  await expect(uma.getByRole("option", { name: /^Mia/ })).toBeVisible();
  await uma.keyboard.press("Enter");
  await uma.keyboard.type("today");
  await uma.keyboard.press("Control+Enter");
  await expect(comments(mia).locator("strong")).toHaveText("Ready");
  await expect(comments(mia).locator("mark")).toHaveText("@Mia");
  await expect(toast(mia)).toHaveText('A comment was added to "Brief" by another user');
  await expect(mia.getByRole("img", { name: "Followers: Mia, Uma" })).toBeVisible();
  await expect(mia.getByRole("button", { name: "Edit comment" })).toHaveCount(0);
  await expect(composer(uma)).toHaveValue("");

  await tabTo(uma.getByRole("button", { name: "Edit comment" }), "Shift+Tab");
  await uma.keyboard.press("Enter");
  await uma.keyboard.type(", please");
  await uma.keyboard.press("Control+Enter");
  await expect(comments(mia)).toHaveText("Ready for @Mia today, please");
  await expect(uma.getByRole("button", { name: "Edit comment" })).toBeFocused();

  await uma.keyboard.press("Tab");
  await uma.keyboard.press("Enter");
  await expect(toast(uma)).toContainText("Comment deleted");
  await uma.keyboard.press("Alt+t");
  await tabTo(toast(uma).getByRole("button", { name: "Undo" }));
  await uma.keyboard.press("Enter");
  await expect(panelSection(mia, "History")).toContainText(
    /restored a comment.*deleted a comment.*edited a comment.*commented/,
  );
  await expect(comments(uma)).toHaveCount(1);
  expect((await agency.user.get(`${api}/comments`)).items[0].mentions).toMatchObject([{ user_id: agency.manager.id }]);
});

test("a comment's HTML, images, unsafe links and endless nesting stay harmless", async ({ agency, visit }) => {
  const { path, api } = await taskOf(agency.user);
  const text = `# Title\n<b>raw</b> ![pixel](${agency.url}/logo.svg) [bad](javascript:void(0)) @[Ada](${agency.admin.id}) \`@Ada\``;
  for (const each of [text, `${">".repeat(15_000)} deep`]) await agency.user.post(`${api}/comments`, { text: each });
  const page = await visit(agency.user, path);
  const first = comments(page).first();
  await expect(first.locator("mark")).toHaveText(["@Ada"]);
  await expect(first).toHaveText("Title <b>raw</b> pixel bad @Ada @Ada");
  await expect(first.locator("h1, b, img")).toHaveCount(0);
  await expect(first.locator("a")).toHaveText(["pixel"]);
  await expect(first.locator("a")).toHaveAttribute("rel", "noopener noreferrer");
  await expect(comments(page).last()).toContainText(">>> deep");
});

test("on a phone, a draft outlives a cut network, a closed panel and a reload", async ({ agency, visit }) => {
  const { path } = await taskOf(agency.user);
  const page = await visit(agency.user, path, phone);
  await composer(page).fill("Half a thought");
  await page.context().setOffline(true);
  await page.getByRole("button", { name: "Send comment" }).tap();
  await expect(panelSection(page, "Comments").getByRole("alert")).toContainText("cannot be reached");
  await page.getByRole("button", { name: "Close panel" }).tap();
  await page.context().setOffline(false);
  await page.goto(path);
  await expect(composer(page)).toHaveValue("Half a thought");
  await page.getByRole("button", { name: "Send comment" }).tap();
  await expect(comments(page)).toHaveText(["Half a thought"]);
});

test("files come by button, drop and paste, and are previewed, downloaded, deleted and restored", async ({
  agency,
  visit,
}) => {
  const { path } = await taskOf(agency.user);
  const page = await visit(agency.user, path);
  const files = panelSection(page, "Files");
  const choose = async (chosen) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      files.getByRole("button", { name: "Add files" }).click(),
    ]);
    await chooser.setFiles(chosen);
  };

  await choose({ name: "board.png", mimeType: "image/png", buffer: Buffer.from(moodBoard()) });
  await files.getByRole("button", { name: "board.png", exact: true }).click();
  await expect(page.getByRole("dialog").getByRole("img", { name: "board.png" })).toHaveJSProperty("naturalWidth", 960);
  await page.keyboard.press("Escape");

  await panel(page).evaluate((element) => {
    const holding = (name) => {
      const data = new DataTransfer();
      data.items.add(new File([`Text of ${name}`], name, { type: "text/plain" }));
      return data;
    };
    element.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer: holding("dropped.txt") }));
    element.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData: holding("pasted é.txt") }));
  });
  const pasted = files.getByRole("link", { name: "pasted é.txt", exact: true });
  const [download] = await Promise.all([page.waitForEvent("download"), pasted.click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe("Text of pasted é.txt");

  await files.getByRole("button", { name: "Delete dropped.txt" }).click();
  await expect(files.getByRole("listitem")).toHaveCount(2);
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(files.getByRole("listitem")).toHaveCount(3);
  await expect(panelSection(page, "History")).toContainText("restored the file dropped.txt");

  await page.route("**/files?id=*", (route) => route.abort(), { times: 1 });
  await choose({ name: "late.txt", mimeType: "text/plain", buffer: Buffer.from("late") });
  await files.getByRole("button", { name: "Retry" }).click();
  await expect(files.getByRole("link", { name: "late.txt", exact: true })).toBeVisible();

  const folder = scratchFolder();
  const huge = join(folder, "huge.mov");
  writeFileSync(huge, "");
  truncateSync(huge, 100 * 1024 ** 2 + 1);
  await choose(huge);
  await expect(files).toContainText("huge.movA file can be at most 100 MB.");
  rmSync(folder, { recursive: true });
});

test("history words dependencies, checklists and follows", async ({ agency, visit }) => {
  const { api, path, task } = await taskOf(agency.manager);
  const { id: depends_on_id } = await agency.manager.post("/tasks", { name: "Research", project_id: task.project_id });
  await agency.manager.post(`${api}/dependencies`, { depends_on_id });
  const { checklist } = await agency.manager.post(`${api}/checklist`, { name: "Spelling" });
  await agency.manager.patch(`${api}/checklist/${checklist[0].id}`, { is_done: true });
  const page = await visit(agency.user, path);
  await page.getByRole("button", { name: "Follow", exact: true }).click();
  await expect(page.getByRole("button", { name: "Unfollow" })).toBeVisible();
  await expect(panelSection(page, "History").locator("li p")).toHaveText([
    "started following this task",
    "checked off Spelling",
    "added the checklist item Spelling",
    "added a dependency on Research",
    "created this task",
  ]);
});

test("a colleague's cursor is on the same card in a window of another size and scroll", async ({ agency, visit }) => {
  const { path, project } = await projectWith(agency.user, ["A", "B", "C", "D", "E", "F", "G", "H"]);
  const board = `${path}?view=board`;
  const uma = await visit(agency.user, board);
  const mia = await visit(agency.manager, board, { viewport: { width: 900, height: 480 } });
  const cursor = mia.locator("[data-cursor=Uma]");
  const [first, last] = await agency.user
    .all(`/tasks?project_id=${project.id}&sort=position`)
    .then((all) => [all[0].name, all.at(-1).name]);
  await card(mia, last).scrollIntoViewIfNeeded();

  const own = await pointIn(card(uma, last));
  await expect(async () => {
    await uma.mouse.move(own.x, own.y);
    const [there, drawn] = [await pointIn(card(mia, last)), await cursor.boundingBox({ timeout: 1000 })];
    expect(Math.hypot(drawn.x - there.x, drawn.y - there.y)).toBeLessThan(2);
    expect(Math.hypot(own.x - there.x, own.y - there.y)).toBeGreaterThan(100);
  }).toPass();

  await card(uma, first).hover();
  await expect(cursor).toHaveCount(0);
  await card(mia, first).scrollIntoViewIfNeeded();
  await expect(cursor).toBeVisible();
  await uma.getByRole("link", { name: "List", exact: true }).click();
  await expect(cursor).toHaveCount(0);
});
