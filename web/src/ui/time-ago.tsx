import type { ReactElement } from "react";
import { formatMoment, timeAgo } from "./format";
import { createStore, useStore } from "./store";

const minutes = createStore(0);
setInterval(() => minutes.set((count) => count + 1), 60_000);

/** Draws the component anew as time passes. */
export function useEachMinute(): void {
  useStore(minutes);
}

/** "5 min ago", kept up to date, with the full moment at hand. */
export function TimeAgo({ moment }: { moment: string }): ReactElement {
  useEachMinute();
  return (
    <time dateTime={moment} title={formatMoment(moment)} className="whitespace-nowrap text-muted text-xs">
      {timeAgo(moment)}
    </time>
  );
}
