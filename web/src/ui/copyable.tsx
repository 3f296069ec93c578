import { Copy } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "./button";
import { copyText } from "./clipboard";
import { Dialog, DialogBody, DialogFooter, useCloseDialog } from "./dialog";
import { Labelled } from "./labelled";

interface CopyableProps {
  label: string;
  hint?: string;
  value: string;
}

export function Copyable({ label, hint, value, autoFocus }: CopyableProps & { autoFocus?: boolean }): ReactElement {
  return (
    <Labelled label={label} hint={hint}>
      {(control) => (
        <div className="flex gap-1.5">
          <input {...control} readOnly value={value} onFocus={({ target }) => target.select()} className="input" />
          <Button icon={Copy} autoFocus={autoFocus} onPress={() => copyText(value, `${label} copied`)}>
            Copy
          </Button>
        </div>
      )}
    </Labelled>
  );
}

/** For a link or token that the server does not keep. */
export function ShownOnceDialog({ title, ...copyable }: CopyableProps & { title: string }): ReactElement {
  return (
    <Dialog title={title}>
      <DialogBody>
        <Copyable {...copyable} autoFocus />
      </DialogBody>
      <DialogFooter>
        <Button variant="primary" onPress={useCloseDialog()}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
