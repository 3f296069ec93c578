// Changes to all the records that match a filter, loaded or not.
import { useQuery } from "@tanstack/react-query";
import { type EntityName, entities } from "../../../db/model/entities";
import type { Page } from "../../../db/model/fields";
import type { ByFilterResult } from "../../../worker/lib/bulk-by-filter";
import { formatCount } from "../ui/format";
import { notify } from "../ui/toast";
import { refresh } from "./cache";
import { get, isPassing, type Params, request } from "./http";
import { lastWrite } from "./last-write";
import { notifyFailure, successText } from "./messages";
import type { Values } from "./pending";
import { type Loaded, useLoaded } from "./records";
import { sendable } from "./writes";

export interface Matches {
  entity: EntityName;
  params: Params;
  /** The number that the person was shown. The server refuses the change if it is another by now. */
  count: number;
}

export function useMatchCount(entity: EntityName, params: Params, isEnabled: boolean): Loaded<number> {
  const query = useQuery({
    queryKey: [entity, "count", params],
    queryFn: ({ signal }) =>
      get<Page<unknown>>(entities[entity].path, { ...params, count: "true", limit: "1" }, signal),
    enabled: isEnabled,
  });
  return useLoaded(entity, query, query.data?.total);
}

// Longer than for other changes: it takes a while to see what happened to so many records.
const undoMs = 20_000;

const verbs = {
  update: { done: "updated", undo: "update" },
  delete: { done: "deleted", undo: "restore" },
} as const;

async function undoChange(entity: EntityName, verb: "update" | "restore", bodies: object[]): Promise<void> {
  try {
    while (bodies.length) {
      await request("POST", `${entities[entity].path}/bulk-${verb}`, bodies[0]);
      bodies.shift();
    }
    notify.success("Change undone");
  } catch (error) {
    const retry = { label: "Retry", onClick: () => undoChange(entity, verb, bodies) };
    notifyFailure(entity, verb, error, { action: isPassing(error) ? retry : undefined });
  }
  refresh(entity);
}

/** Gives them all these values, or without values moves them to the trash. Offers Undo; false if it was refused. */
export async function changeMatching({ entity, params, count }: Matches, values?: Values): Promise<boolean> {
  const verb = values ? "update" : "delete";
  const { done, undo: undoVerb } = verbs[verb];
  try {
    const { matched, changed, undo, stopped_by } = await request<ByFilterResult>(
      "POST",
      `${entities[entity].path}/bulk-${verb}-matching`,
      {
        filter: Object.fromEntries(Object.entries(params).filter(([, value]) => value)),
        expected_count: count,
        values: values && sendable(entity, values),
      },
    );
    const offer = { duration: undoMs, action: { label: "Undo", onClick: () => undoChange(entity, undoVerb, undo) } };
    if (stopped_by)
      notify.error(`Only ${formatCount(changed)} of ${formatCount(matched)} were ${done}`, {
        ...offer,
        description: stopped_by,
      });
    else if (changed) notify.success(successText(entity, done, changed), offer);
    else notify.success("Nothing needed to change");
    if (changed && values) lastWrite.set({ entity, values });
    return true;
  } catch (error) {
    notifyFailure(entity, verb, error);
    return false;
  } finally {
    refresh(entity);
  }
}
