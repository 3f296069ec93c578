import { drag, pointIn, projectWith } from "./screen.ts";

export const bar = (page, { id }) => page.locator(`[data-span="${id}"]`).first();

export async function datesOf(person, { id }) {
  const { start_date, due_date } = await person.get(`/tasks/${id}`);
  return [start_date, due_date];
}

export async function dragBy(page, locator, pixels) {
  const from = await pointIn(locator);
  await drag(page, from, { ...from, x: from.x + pixels });
}

/** The addresses of the requests that the page makes for a list from now on. */
export function requestsFor(page, path) {
  const asked = [];
  page.on("request", (request) => {
    const url = new URL(request.url());
    if (url.pathname === `/api/v1${path}`) asked.push(Object.fromEntries(url.searchParams));
  });
  return asked;
}

/** Script, then Shoot, then Edit, each of two days, from 4 March 2030. */
export async function chain(person, values = {}) {
  const made = await projectWith(
    person,
    [
      { name: "Script", start_date: "2030-03-04", due_date: "2030-03-05" },
      { name: "Shoot", start_date: "2030-03-06", due_date: "2030-03-07" },
      { name: "Edit", start_date: "2030-03-08", due_date: "2030-03-09" },
    ],
    { start_date: "2030-03-04", end_date: "2030-03-13", ...values },
  );
  const { Script, Shoot, Edit } = made.tasks;
  await person.post(`/tasks/${Shoot.id}/dependencies`, { depends_on_id: Script.id });
  await person.post(`/tasks/${Edit.id}/dependencies`, { depends_on_id: Shoot.id });
  return made;
}
