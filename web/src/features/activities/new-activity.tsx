import { lazy } from "react";
import type { Values } from "../../data/pending";
import { openDialog } from "../../ui/dialog";

const ActivityDialog = lazy(() => import("./activity-dialog"));

export function openNewActivity(initial: Values = {}): void {
  void openDialog(<ActivityDialog initial={initial} />);
}
