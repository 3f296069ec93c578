import type { ReactElement } from "react";
import { formatMoment, timeAgo } from "./format";
import { createStore, useStore } from "./store";

const minutes = createStore(0);
setInterval(() => minutes.set((count) => count + 1), 60_000);

/** "5 min ago", kept up to date, with the full moment at hand. */
export function TimeAgo({ moment }: { moment: string }): ReactElement {
  useStore(minutes);
  return (
    <time dateTime={moment} title={formatMoment(moment)} className="whitespace-nowrap text-muted text-xs">
      {timeAgo(moment)}
    </time>
  );
}
