import { Copy, History as HistoryIcon, Pencil, Pin, PinOff } from "lucide-react";
import type { ReactElement } from "react";
import type { CustomReport, ReportDefinition } from "../../../../db/model/custom-reports";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { ActionButton } from "../../kit/action";
import { saveEdits } from "../../kit/editing/save";
import { History } from "../../kit/record/history";
import { RecordMenu } from "../../kit/record/record-menu";
import { Button } from "../../ui/button";
import { Dialog, DialogBody, openDialog } from "../../ui/dialog";
import { MenuItem } from "../../ui/menu";
import { isSame } from "./definition";
import { customReportKind, setPinned } from "./reports-api";
import { SaveDialog } from "./save-dialog";

interface SavedBarProps {
  report: CustomReport;
  /** As the screen has it. */
  definition: ReportDefinition;
  isPinned: boolean;
  /** Shows a saved report as it is stored, or without an id a new one. */
  open: (id?: string) => void;
}

/** A saved report's name, and what can be done with it. */
export function SavedBar({ report, definition, isPinned, open }: SavedBarProps): ReactElement {
  const me = useMe();
  const { id, name, description, sharing, user_id, user_name } = report;
  const mayEdit = can(me, "delete", "custom_report", report);
  const isChanged = !isSame(definition, report.definition);
  const audience = sharing === "private" ? "Private" : `Shared by ${user_id === me.id ? "you" : user_name}`;
  const saveCopy = (): void =>
    void openDialog(<SaveDialog name={`${name} (copy)`} definition={definition} onSaved={open} />);
  const saveChanges = async (): Promise<void> => {
    await saveEdits(customReportKind, [{ record: report, values: { definition } }]);
    open(id);
  };
  const showHistory = (): void =>
    void openDialog(
      <Dialog title={name}>
        <DialogBody>
          <History kind={customReportKind} record={report} />
        </DialogBody>
      </Dialog>,
    );
  return (
    <header className="flex flex-wrap items-center gap-1.5 border-b py-2 pr-3 pl-4">
      <div className="min-w-0 grow basis-56">
        <h2 className="truncate font-semibold text-section">{name}</h2>
        <p className="text-muted text-xs wrap-anywhere">{[audience, description].filter(Boolean).join(" · ")}</p>
      </div>
      {isChanged && (
        <>
          <Button variant="quiet" onPress={() => open(id)}>
            Discard changes
          </Button>
          {mayEdit ? (
            <ActionButton variant="primary" action={saveChanges}>
              Save changes
            </ActionButton>
          ) : (
            <Button variant="primary" onPress={saveCopy}>
              Save a copy
            </Button>
          )}
        </>
      )}
      {(isPinned || can(me, "read", report.definition.entity)) && (
        <ActionButton icon={isPinned ? PinOff : Pin} action={() => setPinned(report, !isPinned)}>
          {isPinned ? "Unpin" : "Pin to dashboard"}
        </ActionButton>
      )}
      <RecordMenu entity="custom_report" record={report} onDelete={() => open()}>
        {mayEdit && (
          <MenuItem icon={Pencil} onAction={() => openDialog(<SaveDialog existing={report} />)}>
            Name and sharing
          </MenuItem>
        )}
        <MenuItem icon={Copy} onAction={saveCopy}>
          Save a copy
        </MenuItem>
        <MenuItem icon={HistoryIcon} onAction={showHistory}>
          Show history
        </MenuItem>
      </RecordMenu>
    </header>
  );
}
