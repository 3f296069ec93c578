import { expect, test } from "vitest";
import { agency } from "./support/agency";

test("likely duplicates of a company are named, and a merge keeps all that hung on either", async () => {
  const { manager, user, admin, fetch } = await agency();
  const kept = await manager.post("/companies", { name: "Łódź Print", phone: "1", tags: ["Print"] });
  const twin = await admin.post("/companies", {
    name: "Lodz Print Sp. z o.o.",
    website: "lp.example",
    phone: "2",
    tags: ["B2B"],
  });
  await manager.post("/companies", { name: "Other", website: "facebook.com/other" });
  expect(await user.names("/companies?has_duplicate=true&sort=created_at")).toEqual([kept.name, twin.name]);
  const alike = async (query) => (await user.get(`/companies/duplicates?${query}`)).items.map(({ id }) => id);
  expect(await alike("name=Anything&website=https://www.LP.example/about")).toEqual([twin.id]);
  expect(await alike(`name=lodz+print&except_id=${twin.id}`)).toEqual([kept.id]);
  expect(await alike("website=facebook.com/another")).toEqual([]);

  const holders = ["/contacts", "/deals", "/clients"];
  for (const path of holders) await manager.post(path, { name: "Linked", company_id: twin.id });
  const trashed = await manager.post("/deals", { name: "Trashed", company_id: twin.id });
  await manager.delete(`/deals/${trashed.id}`);
  await user.post(`/companies/${twin.id}/comments`, { text: "Met at the fair" });
  await fetch(`/api/v1/companies/${twin.id}/files?name=offer.txt`, {
    method: "POST",
    body: "offer",
    headers: { Authorization: `Bearer ${user.session.access_token}`, "Content-Length": "5" },
  });

  const merge = (person, id, duplicate_id) => person.post(`/companies/${id}/merge`, { duplicate_id });
  await expect(merge(user, kept.id, twin.id)).rejects.toMatchObject({ status: 403 });
  await expect(merge(manager, kept.id, kept.id)).rejects.toMatchObject({ status: 422 });
  await Promise.all([merge(manager, kept.id, twin.id), merge(manager, kept.id, twin.id)]);

  const path = `/companies/${kept.id}`;
  expect(await user.get(path)).toMatchObject({
    domain: "lp.example",
    tags: ["Print", "B2B"],
    notes: "From Lodz Print Sp. z o.o.:\nPhone: 2",
    has_duplicate: false,
  });
  for (const holder of holders) expect(await manager.names(`${holder}?company_id=${kept.id}`)).toEqual(["Linked"]);
  expect(await manager.post(`/deals/${trashed.id}/restore`)).toMatchObject({ company_id: kept.id });
  expect(await user.all(`${path}/comments`)).toMatchObject([{ text: "Met at the fair" }]);
  expect(await user.names(`${path}/files`)).toEqual(["offer.txt"]);
  expect((await user.get(`${path}/followers`)).items).toHaveLength(3);
  expect(await user.actions(path)).toEqual(["created", "updated", "merged"]);
  expect(await manager.all("/companies?deleted=true")).toMatchObject([{ merged_into_id: kept.id }]);
  expect(await manager.post(`/companies/${twin.id}/restore`)).toMatchObject({ merged_into_id: null });
});

test("merged contacts keep both addresses and every deal, and two merges into each other leave one", async () => {
  const { manager } = await agency();
  const add = (name, email) => manager.post("/contacts", { name, email });
  const [kept, twin, third] = [
    await add("Jo Berg", "jo@a.example"),
    await add("Berg, Jo", "jo@b.example"),
    await add("Al"),
  ];
  const deal = (name, contact_id, other_contact_ids) => manager.post("/deals", { name, contact_id, other_contact_ids });
  await deal("Main", twin.id, [kept.id, third.id]);
  await deal("Other", third.id, [twin.id]);
  await deal("Both", null, [twin.id, kept.id]);

  expect(await manager.post(`/contacts/${kept.id}/merge`, { duplicate_id: twin.id })).toMatchObject({
    email: "jo@a.example",
    other_emails: ["jo@b.example"],
  });
  expect(await manager.all(`/deals?any_contact_id=${kept.id}&sort=name`)).toMatchObject([
    { name: "Both", other_contact_names: ["Jo Berg"] },
    { name: "Main", contact_id: kept.id, other_contact_ids: [third.id] },
    { name: "Other", other_contact_ids: [kept.id] },
  ]);
  expect(await manager.post("/leads", { email: "JO@b.example" })).toMatchObject({ contact_id: kept.id });

  await Promise.allSettled([
    manager.post(`/contacts/${kept.id}/merge`, { duplicate_id: third.id }),
    manager.post(`/contacts/${third.id}/merge`, { duplicate_id: kept.id }),
  ]);
  const [left, ...others] = await manager.all("/contacts");
  expect(others).toEqual([]);
  expect(await manager.all(`/deals?any_contact_id=${left.id}`)).toHaveLength(4);
});
