import { type ComponentProps, type ReactElement, type ReactNode, useRef, useState } from "react";
import { AnchoredPopover } from "../../ui/popover";

interface PickerButtonProps extends Omit<ComponentProps<"button">, "ref"> {
  /** Names the popover. */
  label: string;
  startsOpen?: boolean;
  onClosed?: () => void;
  picker: (close: () => void) => ReactNode;
}

/** A button that opens a field's picker or filter. */
export function PickerButton({
  label,
  startsOpen = false,
  onClosed,
  picker,
  ...props
}: PickerButtonProps): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(startsOpen);
  const close = (): void => {
    setOpen(false);
    onClosed?.();
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={() => setOpen(true)}
        {...props}
      />
      {isOpen && (
        <AnchoredPopover label={label} anchor={button} onClose={close}>
          {picker(close)}
        </AnchoredPopover>
      )}
    </>
  );
}
