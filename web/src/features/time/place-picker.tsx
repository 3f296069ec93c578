// Chooses what time is spent on: a task, a project, a client, or nothing in particular.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Building, CircleDashed, FolderKanban, ListChecks } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { SearchHit } from "../../../../db/model/finding";
import { clientScopeOf } from "../../../../db/model/permissions";
import type { TimeEntry, TimesheetRow } from "../../../../db/model/time-entries";
import { openTaskStatuses } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { get, messageOf } from "../../data/http";
import { useMe } from "../../data/me";
import { fetchRecords } from "../../data/records";
import { useDebounced } from "../../ui/hooks";
import { OptionList } from "../../ui/option-list";

export type NamedPlace = Omit<TimesheetRow, "minutes" | "billed_minutes" | "total">;

const nowhere: NamedPlace = {
  task_id: null,
  task_name: null,
  project_id: null,
  project_name: null,
  client_id: null,
  client_name: null,
};

export function placeKey({ task_id, project_id, client_id }: Partial<NamedPlace>): string {
  return task_id ?? project_id ?? client_id ?? "none";
}

export function placeName({ task_name, project_name, client_name }: Partial<NamedPlace>): string {
  return task_name ?? project_name ?? client_name ?? "General work";
}

/** What the place is part of. */
export function placeContext({ task_name, project_name, client_name }: NamedPlace): string {
  return (task_name ? (project_name ?? client_name) : project_name && client_name) ?? "";
}

function placeOf({ task_id, task_name, project_id, project_name, client_id, client_name }: NamedPlace): NamedPlace {
  return { task_id, task_name, project_id, project_name, client_id, client_name };
}

export function placeOfTask(task: Task): NamedPlace {
  return placeOf({ ...task, task_id: task.id, task_name: task.name });
}

function placeOfHit({ entity, id, name, context }: SearchHit): NamedPlace {
  const partOf = { task: { project_name: context }, project: { client_name: context } }[String(entity)];
  return { ...nowhere, ...partOf, [`${entity}_id`]: id, [`${entity}_name`]: name };
}

async function findPlaces(q: string, memberId: string, signal: AbortSignal): Promise<NamedPlace[]> {
  if (q) {
    const { items } = await get<{ items: SearchHit[] }>("/search", { q, entity: "task,project,client" }, signal);
    return items.map(placeOfHit).sort((a, b) => Number(!a.task_id) - Number(!b.task_id));
  }
  const ownWork = { owner_id: memberId, status: openTaskStatuses.join(), project_closed: "false", sort: "due_date" };
  const [recent, due] = await Promise.all([
    fetchRecords<TimeEntry>("time_entry", { member_id: memberId }, 5, signal),
    fetchRecords<Task>("task", ownWork, 8, signal),
  ]);
  return [...recent.items.map(placeOf), ...due.items.map(placeOfTask)];
}

function iconOf({ task_id, project_id, client_id }: NamedPlace): ReactElement {
  const Icon = task_id ? ListChecks : project_id ? FolderKanban : client_id ? Building : CircleDashed;
  return <Icon className="text-muted" />;
}

interface PlacePickerProps {
  /** Whose recent work and open tasks are offered before a search. One's own by default. */
  memberId?: string;
  selected?: string;
  onPick: (place: NamedPlace) => void;
}

export function PlacePicker({ memberId, selected, onPick }: PlacePickerProps): ReactElement {
  const me = useMe();
  const [text, onChange] = useState("");
  const q = useDebounced(text.trim(), 120);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["time_entry", "places", memberId, q],
    queryFn: ({ signal }) => findPlaces(q, memberId ?? me.id, signal),
    placeholderData: keepPreviousData,
  });
  // A freelancer's time is always for one of their clients.
  const general = q || clientScopeOf(me) ? [] : [nowhere];
  const places = new Map([...general, ...(data ?? [])].map((place) => [placeKey(place), place]));
  const found = q ? "No task, project or client found." : "Search for a task, project or client.";
  return (
    <OptionList
      label="tasks, projects and clients"
      options={[...places].map(([id, place]) => ({
        id,
        label: placeName(place),
        hint: placeContext(place),
        icon: iconOf(place),
      }))}
      selected={selected ? [selected] : []}
      search={{ text, onChange, isStale: isPlaceholderData || q !== text.trim() }}
      emptyText={error ? messageOf(error) : data ? found : "Loading…"}
      onPick={({ id }) => onPick(places.get(id) ?? nowhere)}
    />
  );
}
