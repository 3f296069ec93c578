import { Plus } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { type EntityName, entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { useShortcut } from "../../ui/hooks";
import type { CreateDialogProps } from "./form-dialog";

const CreateDialog = lazy(() => import("./form-dialog"));

export function openCreateDialog(props: CreateDialogProps): void {
  void openDialog(<CreateDialog {...props} />);
}

interface CreateButtonProps {
  entity: EntityName;
  onPress: () => void;
  label?: string;
  /** The page's own create action is its primary button, and answers to C. */
  isMain?: boolean;
}

/** Shown only to those who may create the entity. */
export function CreateButton({ entity, onPress, label, isMain = true }: CreateButtonProps): ReactNode {
  const isAllowed = can(useMe(), "create", entity);
  useShortcut("c", isAllowed && isMain ? onPress : undefined);
  return (
    isAllowed && (
      <Button variant={isMain ? "primary" : "secondary"} icon={Plus} onPress={() => onPress()}>
        {label ?? `New ${entities[entity].label}`}
      </Button>
    )
  );
}
