import { lazy } from "react";
import type { Values } from "../../data/pending";
import { openDialog } from "../../ui/dialog";

const EntryDialog = lazy(() => import("./entry-dialog"));

export function openLogTime(inherited: Values = {}): void {
  void openDialog(<EntryDialog inherited={inherited} />);
}
