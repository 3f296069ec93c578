import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { type Day, isDay } from "../../../../db/model/days";
import { useToday } from "../../data/me";
import { Button, IconButton } from "../../ui/button";
import { useUrlParams } from "../url-state";

/** The day that `?date=` names, around which a view shows its period. */
export function useShownDay(fallback: Day): Day {
  const date = useUrlParams()[0].get("date") ?? "";
  return isDay(date) ? date : fallback;
}

interface PeriodBarProps {
  title: string;
  /** What one step is called. */
  unit: string;
  /** The day to show after a step back or forth. */
  dayAfter: (steps: number) => Day;
  children?: ReactNode;
}

export function PeriodBar({ title, unit, dayAfter, children }: PeriodBarProps): ReactElement {
  const [, setUrl] = useUrlParams();
  const today = useToday();
  return (
    <div className="flex flex-wrap items-center gap-x-0.5 border-b py-1.5 pr-3 pl-4">
      <h2 aria-live="polite" className="min-w-0 grow basis-0 truncate font-semibold">
        {title}
      </h2>
      {children && <div className="md:mr-3 max-md:order-last max-md:basis-full">{children}</div>}
      <IconButton label={`Previous ${unit}`} icon={ChevronLeft} onPress={() => setUrl({ date: dayAfter(-1) })} />
      <Button onPress={() => setUrl({ date: today })}>Today</Button>
      <IconButton label={`Next ${unit}`} icon={ChevronRight} onPress={() => setUrl({ date: dayAfter(1) })} />
    </div>
  );
}
