import { filledIds, manyTasksSql } from "../../../scripts/bench/many-tasks.ts";

export async function fillTasks({ bindings, user }, from, total) {
  await bindings.DB.batch(manyTasksSql(from, total, { ownerId: user.id }).map((sql) => bindings.DB.prepare(sql)));
  return filledIds;
}
