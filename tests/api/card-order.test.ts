import { expect, test } from "vitest";
import { agency } from "./support/agency";

async function board(names) {
  const world = await agency();
  const ids = {};
  for (const name of names) ids[name] = (await world.user.post("/tasks", { name })).id;
  return { ...world, ids, order: (query = "") => world.user.names(`/tasks?sort=position&${query}`) };
}

test("60 cards dropped one by one into the same gap keep their order", async () => {
  const cards = Array.from({ length: 60 }, (_, index) => `Card ${index}`);
  const { user, ids, order } = await board(["Top", "Bottom", ...cards]);
  for (const card of cards) await user.post(`/tasks/${ids[card]}/move`, { after_id: ids.Top });
  expect(await order()).toEqual(["Top", ...cards.toReversed(), "Bottom"]);
});

test("two people who drop into one gap each get a place, with room between", async () => {
  const { user, manager, ids, order } = await board(["Top", "Bottom", "A", "B", "C"]);
  await Promise.all([
    user.post(`/tasks/${ids.A}/move`, { after_id: ids.Top }),
    manager.post(`/tasks/${ids.B}/move`, { after_id: ids.Top }),
  ]);
  const [, first, second] = await order();
  expect([first, second].sort()).toEqual(["A", "B"]);
  await user.post(`/tasks/${ids.C}/move`, { after_id: ids[first] });
  expect(await order()).toEqual(["Top", first, "C", second, "Bottom"]);
});

test("with T1 to T3 filtered out, T4 dragged to the end gives T5, T6, T4", async () => {
  const { user, ids, order } = await board(["T1", "T2", "T3", "T4", "T5", "T6"]);
  await user.post("/tasks/bulk-update", { items: [ids.T4, ids.T5, ids.T6].map((id) => ({ id, team: "QA" })) });
  await user.post(`/tasks/${ids.T4}/move`, { after_id: ids.T6 });
  expect(await order("team=QA")).toEqual(["T5", "T6", "T4"]);
  await user.post("/tasks", { name: "T7" });
  expect(await order()).toEqual(["T1", "T2", "T3", "T5", "T6", "T4", "T7"]);
});

test("a move changes column and place in one step, or neither", async () => {
  const { user, ids, order } = await board(["A", "B"]);
  await user.post(`/tasks/${ids.A}/move`, { status: "review" });
  await expect(
    user.post(`/tasks/${ids.B}/move`, { status: "review", before_id: crypto.randomUUID() }),
  ).rejects.toMatchObject({ status: 422 });
  expect(await order("status=review")).toEqual(["A"]);
  await user.post(`/tasks/${ids.B}/move`, { status: "review", before_id: ids.A, expected: { status: "todo" } });
  expect(await order("status=review")).toEqual(["B", "A"]);
});
