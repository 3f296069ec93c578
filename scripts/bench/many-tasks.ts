// Grows a workspace in SQL, which takes seconds where the API would take minutes.

export interface TaskMix {
  ownerId: string;
  firstDueDay?: string;
  firstCreatedDay?: string;
  minutesApart?: number;
  /** SQL of the task's number `i`, which ends its name. */
  nameSuffix?: string;
}

export const filledIds = {
  clientId: "00000000-0000-7000-8001-000000000000",
  projectId: "00000000-0000-7000-8002-000000000001",
  taskId: "00000000-0000-7000-8003-000000000101",
};

/** Tasks `from` to `total`: in open projects of 100, a third of them with the owner, due over two years. */
export function manyTasksSql(from: number, total: number, mix: TaskMix): string[] {
  const {
    ownerId,
    firstDueDay = "2026-01-01",
    firstCreatedDay = "2025-01-01",
    minutesApart = 10,
    nameSuffix = "i % 30",
  } = mix;
  const numbers = `with recursive n(i) as (select ${from} union all select i + 1 from n where i + 1 < ${total})`;
  const id = (kind: number, number: string): string => `printf('00000000-0000-7000-800${kind}-%012d', ${number})`;
  const moment = `strftime('%Y-%m-%dT%H:%M:%fZ', '${firstCreatedDay}', (i * ${minutesApart}) || ' minutes')`;
  const name = `iif(i % 250 = 0, 'rare ' || i, 'design post ' || (${nameSuffix}))`;
  return [
    `${numbers} insert into clients (id, name, search_text, created_at, updated_at)
       select ${id(1, "i / 500")}, 'Client', 'client', ${moment}, ${moment} from n where i % 500 = 0`,
    `${numbers} insert into projects (id, name, search_text, created_at, updated_at, currency, client_id)
       select ${id(2, "i / 100")}, 'Project', 'project', ${moment}, ${moment}, 'USD', ${id(1, "i / 500")} from n where i % 100 = 0`,
    `${numbers} insert into tasks (id, name, search_text, created_at, updated_at, project_id, client_id, owner_id, status, completed_at, priority, due_date, position)
       select ${id(3, "i")}, ${name}, ${name}, ${moment}, ${moment}, ${id(2, "i / 100")}, ${id(1, "i / 500")}, iif(i % 3 = 0, '${ownerId}', null),
         json_extract('["todo","in_progress","review","done"]', '$[' || (i % 4) || ']'), iif(i % 4 = 3, ${moment}, null), iif(i % 5 = 0, 'high', 'medium'),
         iif(i % 7 = 0, null, date('${firstDueDay}', (i % 700) || ' days')), printf('f%06dV', i) from n`,
    `insert or ignore into search_words select 'task', word.value, search_text
       from (select distinct search_text from tasks), json_each('["' || replace(search_text, ' ', '","') || '"]') as word`,
  ];
}
