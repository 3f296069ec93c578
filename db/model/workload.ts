import { type DaySpan, isWorkday, type WorkCalendar, workdaysPerWeek } from "./calendar";
import { addDays, type Day, daysBetween } from "./days";
import type { Team } from "./vocabulary";

/** What a task without an estimate weighs when work is shared out. */
export const assumedMinutes = 30;

interface Availability {
  weekly_hours: number;
  time_off: readonly DaySpan[];
}

function isAway({ time_off }: Availability, day: Day): boolean {
  return time_off.some(({ from, to }) => from <= day && day <= to);
}

export function workdaysIn({ from, to }: DaySpan, calendar: Pick<WorkCalendar, "holidays">): Day[] {
  return Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index)).filter((day) =>
    isWorkday(day, calendar),
  );
}

export function capacityMinutes(person: Availability, workdays: readonly Day[]): number {
  return (workdays.filter((day) => !isAway(person, day)).length * person.weekly_hours * 60) / workdaysPerWeek;
}

export interface Candidate extends Availability {
  id: string;
  team: Team | null;
  /** The work that they have already. */
  minutes: number;
  capacity_minutes: number;
}

interface SharedTask {
  team: Team;
  due_date: Day;
  estimate_minutes: number | null;
}

/** An owner for each task: whoever of its team is then least full, and not away on its day if that can be helped. */
export function shareByLoad(tasks: readonly SharedTask[], candidates: readonly Candidate[]): (string | null)[] {
  const people = candidates.filter(({ capacity_minutes }) => capacity_minutes > 0).map((person) => ({ ...person }));
  return tasks.map(({ team, due_date, estimate_minutes }) => {
    const minutes = estimate_minutes ?? assumedMinutes;
    const fullness = (person: Candidate): number => (person.minutes + minutes) / person.capacity_minutes;
    const members = people.filter((person) => person.team === team).sort((a, b) => fullness(a) - fullness(b));
    const owner = members.find((person) => !isAway(person, due_date)) ?? members[0];
    if (owner) owner.minutes += minutes;
    return owner?.id ?? null;
  });
}
