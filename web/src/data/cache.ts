import { type Query, QueryClient, type QueryFilters, type QueryKey } from "@tanstack/react-query";
import { type EntityName, entities, entityNames } from "../../../db/model/entities";
import type { BaseRecord } from "../../../db/model/fields";
import { signedInUserId } from "./auth";
import { isPassing } from "./http";

/** Every query's key starts with the entity whose changes outdate it, or a list of them, and then says its kind. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      retry: (failures, error) => failures < 3 && isPassing(error),
      retryDelay: (failures) => Math.min(1000 * 2 ** failures, 30_000),
      gcTime: 5 * 60_000,
      // Signals say when to refetch; this only bounds the harm of a lost one.
      staleTime: 60_000,
      networkMode: "always",
      refetchOnReconnect: true,
    },
  },
});

let cachedFor: string | null | undefined;
signedInUserId.subscribe(() => {
  if (cachedFor && cachedFor !== signedInUserId.get()) queryClient.clear();
  cachedFor = signedInUserId.get();
});

/** What the room sends signals about. */
export type Topic = EntityName | "notification";

/** The entity, those that show its name, and those that count it. */
function affectedBy(entity: Topic): Topic[] {
  if (entity === "notification") return [entity];
  const linksTo = (from: EntityName): boolean => Object.values(entities[from].links).some(({ to }) => to === entity);
  const owners = Object.values(entities[entity].links).flatMap(({ to, owned }) => (owned ? [to] : []));
  return [entity, ...entityNames.filter(linksTo), ...owners];
}

const outdated = new Set<unknown>();
const burstMs = 40;
let isRefreshing = false;

async function refetchOutdated(): Promise<void> {
  isRefreshing = true;
  while (outdated.size) {
    await new Promise((resolve) => setTimeout(resolve, burstMs));
    const batch = new Set(outdated);
    outdated.clear();
    const filter: QueryFilters = {
      predicate: ({ queryKey }) => [queryKey[0]].flat().some((topic) => batch.has(topic)),
    };
    // A first load that is under way may have been read before the change.
    await queryClient.cancelQueries({ ...filter, type: "active" });
    // Waiting lets a slow refetch finish in a steady stream of changes, but a failing one must not hold up the rest.
    await Promise.race([queryClient.invalidateQueries(filter), new Promise((resolve) => setTimeout(resolve, 2000))]);
  }
  isRefreshing = false;
}

/** Refetches what is shown of these entities, once for a whole burst of changes. */
export function refresh(...changed: Topic[]): void {
  for (const entity of changed.flatMap(affectedBy)) outdated.add(entity);
  if (changed.includes("member") || changed.includes("workspace")) outdated.add("me");
  // The timer is on every page, and need not follow each change of a task.
  if (changed.includes("time_entry")) outdated.add("timer");
  if (!isRefreshing) void refetchOutdated();
}

/** Resolves once these queries show what has been written, also if a later change cancels their refetch. */
export async function untilRefetched(queryKey: QueryKey): Promise<void> {
  const filter: QueryFilters = { queryKey, type: "active" };
  const isBehind = ({ state }: Query): boolean => state.isInvalidated && state.status !== "error";
  await queryClient.invalidateQueries({ queryKey });
  for (let tries = 0; tries < 10 && queryClient.getQueryCache().findAll(filter).some(isBehind); tries++)
    await queryClient.refetchQueries(filter, { cancelRefetch: false });
}

function replaced(data: unknown, fresh: Map<string, BaseRecord>): unknown {
  if (Array.isArray(data)) return data.map((entry) => replaced(entry, fresh));
  if (!data || typeof data !== "object") return data;
  if ("items" in data) return { ...data, items: replaced(data.items, fresh) };
  return ("id" in data && fresh.get(String(data.id))) || data;
}

/** The queries that hold whole records for the page to show. */
function recordsOf(entity: EntityName): QueryFilters {
  return { queryKey: [entity], predicate: ({ queryKey }) => ["record", "all", "groups"].includes(String(queryKey[1])) };
}

/** Puts the server's answer to a write into every list that shows those records. */
export function storeRecords(entity: EntityName, records: readonly BaseRecord[]): void {
  const fresh = new Map(records.map((record) => [record.id, record]));
  const filter = recordsOf(entity);
  // A fetch that began before the write would bring the old values back.
  void queryClient.cancelQueries(filter);
  queryClient.setQueriesData(filter, (data: unknown) => replaced(data, fresh));
  refresh(entity);
}

function queriesOnPage(entity: EntityName): Query[] {
  return queryClient.getQueryCache().findAll({ ...recordsOf(entity), type: "active" });
}

export function isOnPage(entity: EntityName): boolean {
  return queriesOnPage(entity).length > 0;
}

function find(data: unknown, id: string): BaseRecord | undefined {
  if (Array.isArray(data)) return data.map((entry) => find(entry, id)).find(Boolean);
  if (!data || typeof data !== "object") return undefined;
  if ("items" in data) return find(data.items, id);
  return "id" in data && data.id === id ? (data as BaseRecord) : undefined;
}

/** The record as a list on the page has it. */
export function listedRecord(entity: EntityName, id: string): BaseRecord | undefined {
  return find(
    queriesOnPage(entity).map(({ state }) => state.data),
    id,
  );
}
