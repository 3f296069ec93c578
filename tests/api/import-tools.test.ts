// Files in the layouts of other tools, each with that tool's traps.
import { expect, test } from "vitest";
import { agency } from "./support/agency";

const byName = async (person, path) => Object.fromEntries((await person.all(path)).map((it) => [it.name, it]));

test("contacts from HubSpot, Google and Outlook meet in one record each", async () => {
  const { manager } = await agency();
  const hubspot = `"Record ID","First Name","Last Name","Email","Company Name","Postal Code","Contact owner","Lifecycle Stage","Associated Company"
"55500000001","Noé","Birch","noe@example.com","","02139","mia","Customer","Birch & Daughters"
"55500000002","Ola","Wick","","Wick, Inc.","","Someone Gone","","Wick, Inc."
"55500000003","Noe","Birch"," NOE@example.com","","","","",""
"55500000004","","","info@example.com","","","","",""`;
  expect(await manager.upload("/imports?target=contacts", hubspot)).toMatchObject({
    created: 3,
    skipped: 1,
    also_created: { company: 2 },
    problems: [{ row: 4, message: "This row repeats row 2, and is skipped." }],
  });
  const google = `First Name,Last Name,Organization Name,Birthday,Labels,E-mail 2 - Value,E-mail 1 - Label,E-mail 1 - Value
Noé,Birch,Birch & Daughters,--05-09,Press ::: * myContacts,c@example.com,* Work,noe@example.com ::: b@example.com
,,Ink Works,,* myContacts,,,`;
  expect(await manager.upload("/imports?target=contacts", google)).toMatchObject({ created: 1, updated: 1 });
  const outlook = `"Title","First Name","Last Name","Company","Business Fax","Business Phone","Birthday","Gender"
"Dr.","Ola","Wick","Wick, Inc.","555 0199","555 0100","5/6/1980","Unspecified"
"","Pat","Reed","","","","0/0/00","Unspecified"`;
  expect(await manager.upload("/imports?target=contacts", outlook)).toMatchObject({ created: 1, updated: 1 });

  const contacts = await byName(manager, "/contacts?sort=created_at");
  expect(Object.keys(contacts)).toEqual(["Noé Birch", "Ola Wick", "info@example.com", "Ink Works", "Pat Reed"]);
  expect(contacts["Noé Birch"]).toMatchObject({
    company_name: "Birch & Daughters",
    postcode: "02139",
    owner_id: manager.id,
    other_emails: ["b@example.com", "c@example.com"],
    tags: ["Press"],
    birthday: "--05-09",
    notes: "Lifecycle Stage: Customer",
  });
  expect(contacts["Ola Wick"]).toMatchObject({
    phone: "555 0100",
    birthday: "1980-05-06",
    notes: "Owner: Someone Gone\n\nTitle: Dr.\nBusiness Fax: 555 0199",
  });
});

test("deals from HubSpot and Pipedrive keep their currencies, outcomes and people", async () => {
  const { manager } = await agency();
  await manager.upload(
    "/imports?target=deals",
    `Record ID,Deal Name,Deal Stage,Amount,Currency,Close Date,Associated Contact
66600000001,Tins,Closed Won,90000.0,JPY,2026-11-30 23:45,Aki Mori (aki@example.com);Ben Ash
66600000002,Referral,Appointment Scheduled,,USD,,`,
  );
  await manager.upload(
    "/imports?target=deals",
    `Deal - ID,Deal - Title,Deal - Value,Deal - Currency of Value,Deal - Stage,Deal - Status,Deal - Contact person,Deal - Lost time,Deal - Lost reason,Person - Email - Work
1,Labels,0,EUR,Contact Made,Won,Aki Mori,,,Aki@Example.com
2,Boxes,310.5,GBP,Proposal Made,Lost,Aki Mori,2026-12-02 08:00:00,"Too dear.\nMaybe later.",aki@example.com`,
  );
  expect(await byName(manager, "/deals")).toMatchObject({
    Tins: {
      status: "won",
      value: 90_000,
      currency: "JPY",
      closed_date: "2026-11-30",
      other_contact_names: ["Ben Ash"],
    },
    Referral: { status: "open", value: null },
    Labels: { status: "won", phase: "prospect", value: 0, currency: "EUR" },
    Boxes: { value: 31_050, currency: "GBP", closed_date: "2026-12-02", lost_reason: "Too dear.\nMaybe later." },
  });
  expect(await manager.names("/contacts?sort=name")).toEqual(["Aki Mori", "Ben Ash"]);
  expect(await manager.names("/clients")).toEqual([]);
});

test("Asana's subtasks find their parents by name, and its dependencies count once", async () => {
  const { manager, user } = await agency();
  const file = `Task ID,Completed At,Name,Section/Column,Assignee Email,Projects,Parent task,Blocked By (Dependencies),Blocking (Dependencies)
7700000000000001,,Print,Done,UMA@example.com,Leaflet,,"7700000000000002,7700000000000004",7700000000000002
7700000000000002,,"Draw, then ink",In progress,,Leaflet,,,7700000000000001
7700000000000003,,Check,,,,"Draw, then ink",,
7700000000000004,2026-12-09,Write,Planning,,Leaflet,,,7700000000000001
7700000000000005,,Check,,,,Write,,`;
  const answer = await manager.upload("/imports?target=tasks", file);
  expect(answer).toMatchObject({ created: 5, problems: [{ row: 2, message: expect.stringMatching(/wait for each/) }] });
  const tasks = await byName(manager, "/tasks");
  expect(tasks).toMatchObject({
    Print: { status: "todo", owner_id: user.id, project_name: "Leaflet", is_blocked: true },
    Write: { status: "done", description: "Section/Column: Planning" },
  });
  for (const parent of ["Write", "Draw, then ink"])
    expect(await manager.names(`/tasks?parent_id=${tasks[parent].id}`)).toEqual(["Check"]);
  expect(await manager.names(`/tasks?dependency_of=${tasks.Print.id}&sort=name`)).toEqual(["Draw, then ink", "Write"]);
  expect(await manager.upload("/imports?target=tasks", file)).toMatchObject({ created: 0, updated: 0 });
});

test("ClickUp's milliseconds become the writer's days and minutes", async () => {
  const { manager } = await agency();
  await manager.upload(
    "/imports?target=tasks",
    `Task ID,Task Name,Task Content,Status,Due Date,Due Date Text,Parent ID,Assignees,Priority,List Name,Time Estimated,Checklists,Time Spent
9ab0c02,Trim,null,complete,,,9ab0c01,[],null,Reel,,{},900000
9ab0c01,Cut,Short.\\nLoud.,in progress,1803834000000,"3/1/2027, 4:00:00 AM GMT+11",null,"[uma,Lee Roy]",1,Reel,5400000,"{""Out"":[""MP4""]}",`,
  );
  const { Cut } = await byName(manager, "/tasks");
  expect(Cut).toMatchObject({
    due_date: "2027-03-01",
    project_name: "Reel",
    priority: "urgent",
    estimate_minutes: 90,
    owner_name: "uma",
    description: "Short.\nLoud.\n\nAssigned to: uma, Lee Roy",
    checklist: [{ name: "MP4" }],
  });
  expect(await manager.all(`/tasks?parent_id=${Cut.id}`)).toMatchObject([
    { name: "Trim", status: "done", description: "Time spent: 15m" },
  ]);
});

test("a Trello board comes in its own order, without what is archived", async () => {
  const { manager, admin } = await agency();
  await admin.patch("/workspace", { time_zone: "America/New_York" });
  const card = (name, idList, pos, more = {}) => ({ id: name.padEnd(24, "0"), name, idList, pos, ...more });
  const { id } = card("First");
  const comment = (text, date) => ({ type: "commentCard", date, data: { text, card: { id } } });
  const checkItems = [
    { name: "Post", pos: 2, state: "incomplete" },
    { name: "Shoot", pos: 1, state: "complete" },
  ];
  const board = {
    name: "Spring",
    lists: [
      { id: "b", name: "Published", pos: 2 },
      { id: "a", name: "Ideas", pos: 1 },
      { id: "c", name: "Old", pos: 3, closed: true },
    ],
    cards: [
      card("Third", "b", 1),
      card("Second", "a", 9),
      card("First", "a", 2, { due: "2027-03-01T02:00:00.000Z", labels: [{ name: "", color: "green" }] }),
      card("Closed", "a", 3, { closed: true }),
      card("Shelved", "c", 1),
    ],
    checklists: [{ idCard: id, checkItems }],
    actions: [comment("Later", "2026-12-02T10:00:00.000Z"), comment("Sooner", "2026-12-01T10:00:00.000Z")],
  };
  expect(await manager.upload("/imports?target=tasks", JSON.stringify(board))).toMatchObject({
    created: 3,
    skipped: 2,
  });
  const tasks = await manager.all("/tasks?sort=position");
  expect(tasks).toMatchObject([
    {
      name: "First",
      project_name: "Spring",
      due_date: "2027-02-28",
      tags: ["green"],
      checklist: [{ name: "Shoot", is_done: true }, { name: "Post" }],
    },
    { name: "Second" },
    { name: "Third", status: "done" },
  ]);
  const comments = await manager.all(`/tasks/${tasks[0].id}/comments`);
  expect(comments.map(({ text }) => text)).toEqual(["Later", "Sooner"]);
});
