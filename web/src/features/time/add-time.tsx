import { Clock } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { ActionButton } from "../../kit/action";
import { openDialog } from "../../ui/dialog";
import type { AddTimeProps } from "./add-time-dialog";

const AddTimeDialog = lazy(() => import("./add-time-dialog"));

interface AddTimeButtonProps extends AddTimeProps {
  /** The time goes onto the stored draft, so an editor saves here first. If this throws, nothing opens. */
  beforeOpen?: () => Promise<unknown>;
}

/** Pulls unbilled time into a draft invoice. */
export function AddTimeButton({ beforeOpen, ...props }: AddTimeButtonProps): ReactElement {
  const open = async (): Promise<void> => {
    await beforeOpen?.();
    void openDialog(<AddTimeDialog {...props} />);
  };
  return (
    <ActionButton icon={Clock} action={open}>
      Add unbilled time
    </ActionButton>
  );
}
