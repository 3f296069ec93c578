// Which slots a retainer's month lacks or has too many of, and which tasks make them. Nothing here reads or writes.
import type { DaySpan } from "../../../db/model/calendar";
import { type Day, dayAt } from "../../../db/model/days";
import { piecesBefore } from "../../../db/model/planning";
import type { Post } from "../../../db/model/posts";
import type { MadeTemplate } from "../../../db/model/retainer-tasks";
import type { TaskTemplate } from "../../../db/model/services";
import type { PostMilestone, SlotKind } from "../../../db/model/vocabulary";
import { isUntouched, type PlanSlots } from "./read-slots";

export interface MonthTask {
  id: string;
  plan_key: string | null;
  due_date: Day | null;
  /** Known of the tasks that are made in this batch. */
  owner_id?: string | null;
  owner_name?: string | null;
  isNew?: boolean;
}

/** A template's tasks in this month, in their order. */
interface Stage {
  done_when: PostMilestone;
  tasks: MonthTask[];
}

function numberIn(key: string | null): number {
  return Number(key?.slice(key.lastIndexOf("#") + 1));
}

function stemOf(key: string | null): string | undefined {
  return key?.slice(0, key.lastIndexOf("#"));
}

/** The ids of the posts that were made for a kind, those in the trash too. */
export function slotsByNumber({ origins }: PlanSlots, kind: SlotKind): Map<number, string> {
  const own = origins.filter(({ source, key }) => source === "retainer" && stemOf(key) === kind);
  return new Map(own.map(({ key, post_id }) => [numberIn(key), post_id]));
}

/** After a change of package, a template's first tasks may have the key of its namesake in the old one. */
export function stagesOf(kind: SlotKind, templates: TaskTemplate[], made: MadeTemplate[], tasks: MonthTask[]): Stage[] {
  return templates.flatMap(({ key, name, serves }) => {
    if (serves?.kind !== kind) return [];
    const namesake = made.find((old) => old.name === name && templates.every((other) => other.key !== old.key));
    const own = tasks
      .filter(({ plan_key }) => plan_key && [key, namesake?.key].includes(stemOf(plan_key)))
      .sort((a, b) => numberIn(a.plan_key) - numberIn(b.plan_key));
    return own.length ? { done_when: serves.done_when, tasks: own } : [];
  });
}

/** The nth task makes the nth slot. Where their numbers differ, they share. */
export function tasksOfSlot({ tasks }: Stage, place: number, count: number): MonthTask[] {
  return piecesBefore(place, count, tasks.length).flatMap((index) => tasks[index] ?? []);
}

/** Of the untouched slots, first those on days without work, and then the latest. `posts` are in order of time. */
export function surplusOf(posts: Post[], count: number, running: DaySpan | undefined): Post[] {
  const isInside = ({ publish_at, time_zone }: Post): number => {
    const day = publish_at && dayAt(new Date(publish_at), time_zone);
    return Number(Boolean(running && day && day >= running.from && day <= running.to));
  };
  return posts
    .filter(isUntouched)
    .reverse()
    .sort((a, b) => isInside(a) - isInside(b))
    .slice(0, Math.max(0, count));
}
