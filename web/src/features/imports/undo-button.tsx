import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { ImportSummary } from "../../../../db/model/import/shapes";
import type { ImportTarget } from "../../../../db/model/import/vocabulary";
import { ActionButton } from "../../kit/action";
import { confirm } from "../../ui/dialog";
import { undoImport } from "./imports-api";

const fates: Partial<Record<ImportTarget, string>> = {
  invoices: "Its invoices are removed for good, which frees their numbers",
  subscriptions: "Its retainers go to the trash, with the projects and drafts that were made of them",
};

export function UndoButton({ of, onUndone }: { of: ImportSummary; onUndone?: () => void }): ReactNode {
  const { id, status, target, file_name, created, updated } = of;
  const isRunning = status === "running";
  if (status === "undoing" || status === "undone" || !(isRunning || created + updated)) return null;
  const fate = fates[target] ?? "What it added goes to the trash, and what it changed is changed back";
  const undo = async (): Promise<void> => {
    const isSure = await confirm({
      title: `Undo the import${file_name ? ` of ${file_name}` : ""}?`,
      text: `${fate}. Whatever has been edited or used since is kept.`,
      confirmLabel: "Undo import",
      cancelLabel: "Keep it",
      isDanger: true,
    });
    if (!isSure) return;
    await undoImport(id);
    onUndone?.();
  };
  return (
    <ActionButton icon={Undo2} action={undo}>
      {isRunning ? "Stop and undo" : "Undo"}
    </ActionButton>
  );
}
