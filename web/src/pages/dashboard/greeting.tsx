import type { ReactElement, ReactNode } from "react";
import { clockTimeAt } from "../../../../db/model/clock-times";
import { useMe } from "../../data/me";
import { viewerZone } from "../../kit/fields/schedule";
import { formatDay } from "../../ui/format";
import { useEachMinute } from "../../ui/time-ago";

export function Greeting({ children }: { children?: ReactNode }): ReactElement {
  const { name, workspace } = useMe();
  useEachMinute();
  const time = clockTimeAt(new Date().toISOString(), viewerZone());
  const part = time < "12:00" ? "morning" : time < "18:00" ? "afternoon" : "evening";
  return (
    <div className="flex min-h-11 items-center gap-x-3 border-b bg-linear-to-r from-accent-soft to-surface to-70% py-1.5 pr-3 pl-4">
      <div className="flex min-w-0 grow gap-x-3 max-md:flex-col">
        <p className="font-semibold text-section">
          Good {part}, {name.split(" ")[0]}
        </p>
        <p className="text-muted">{formatDay(workspace.today, { weekday: "long", month: "long", day: "numeric" })}</p>
      </div>
      {children}
    </div>
  );
}
