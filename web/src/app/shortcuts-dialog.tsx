import type { ReactElement } from "react";
import { ShortcutTable } from "../kit/shortcuts";
import { Dialog, DialogBody } from "../ui/dialog";

export default function ShortcutsDialog(): ReactElement {
  return (
    <Dialog title="Keyboard shortcuts" width="medium">
      <DialogBody>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: in a low window the keyboard must be able to scroll it. */}
        <div tabIndex={0}>
          <ShortcutTable Heading="h3" />
        </div>
      </DialogBody>
    </Dialog>
  );
}
