import clsx from "clsx";
import { Square, Timer } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import type { TimeEntry } from "../../../../db/model/time-entries";
import { ActionButton, attempt } from "../../kit/action";
import { PickerButton } from "../../kit/fields/picker-button";
import { buttonClass } from "../../ui/button";
import { Spinner } from "../../ui/states";
import { PlacePicker } from "./place-picker";
import { isDoubtful, startTimer, useSecondsRun, useStopTimer, useTimer } from "./timer";
import { formatHours } from "./typed-time";

const TimerDetails = lazy(() => import("./timer-details"));

function RunningTimer({ entry }: { entry: TimeEntry }): ReactElement {
  const seconds = useSecondsRun(entry);
  const stop = useStopTimer();
  return (
    <div
      className={clsx("flex shrink-0 rounded-md bg-accent-soft", isDoubtful(entry) ? "text-warning" : "text-accent")}
    >
      <PickerButton
        label="Running timer"
        title="Edit or stop the timer"
        className="flex h-control items-center gap-1.5 rounded-md px-2 font-medium"
        picker={(close) => (
          <div className="flex w-88 max-w-full flex-col">
            <Suspense fallback={<Spinner />}>
              <TimerDetails entry={entry} onClose={close} />
            </Suspense>
          </div>
        )}
      >
        <Timer />
        <span className="max-w-40 truncate max-lg:sr-only">{entry.name}</span>
        <span role="timer" className="tabular-nums">
          {formatHours(Math.floor(seconds / 60))}
          <span className="max-md:hidden">:{String(seconds % 60).padStart(2, "0")}</span>
        </span>
      </PickerButton>
      <ActionButton
        variant="quiet"
        icon={Square}
        aria-label="Stop timer"
        className="!text-inherit *:!size-3 *:fill-current max-md:hidden"
        action={() => stop(entry)}
      />
    </div>
  );
}

/** The timer of the top bar. */
export default function TimerButton(): ReactElement {
  const entry = useTimer();
  if (entry) return <RunningTimer entry={entry} />;
  return (
    <PickerButton
      label="Start a timer"
      aria-label="Start a timer"
      title="Start a timer"
      className={`${buttonClass("quiet")} w-control`}
      picker={(close) => (
        <>
          <p className="px-3 pt-2 font-medium">What are you working on?</p>
          <PlacePicker
            onPick={(place) => {
              close();
              void attempt(() => startTimer(place));
            }}
          />
        </>
      )}
    >
      <Timer />
    </PickerButton>
  );
}
