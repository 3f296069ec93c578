import { type ReactElement, useState } from "react";
import type { Values } from "../../data/pending";
import { Button } from "../../ui/button";
import { Dialog, DialogBody, DialogFooter, useCloseDialog } from "../../ui/dialog";
import { Labelled } from "../../ui/labelled";
import type { Field } from "../fields/field";

interface ConflictProps {
  name: string;
  /** Those that both people changed. */
  fields: Field[];
  mine: object;
  theirs: object;
  onChoose: (choice: Values | "theirs") => void;
}

/** Shows both versions. A long text can be merged by hand. */
export default function ConflictDialog({ name, fields, mine, theirs, onChoose }: ConflictProps): ReactElement {
  const close = useCloseDialog();
  const [merged, setMerged] = useState<Values>({});
  const choose = (choice: Values | "theirs"): void => {
    onChoose(choice);
    close();
  };
  const box =
    "max-h-64 min-h-control overflow-auto whitespace-pre-wrap break-words rounded-md border bg-subtle px-2 py-1";
  return (
    <Dialog title="Someone else changed this too" width="medium">
      <DialogBody>
        <p className="text-muted">
          While you were editing “{name}”, a colleague saved a change to the same field. Choose what to keep.
        </p>
        {fields.map((field) => (
          <div key={field.name} className="grid gap-3 md:grid-cols-2">
            <Labelled label={`Their ${field.label.toLowerCase()}`}>
              {(control) => (
                <output {...control} className={box}>
                  {field.toText(theirs) || "Empty"}
                </output>
              )}
            </Labelled>
            <Labelled
              label={`Your ${field.label.toLowerCase()}`}
              hint={field.typing?.isMultiline ? "You can work their text into yours." : undefined}
            >
              {(control) =>
                field.typing?.isMultiline ? (
                  <textarea
                    {...control}
                    className="input field-sizing-content max-h-64 min-h-24 py-1"
                    defaultValue={field.typing.format(mine)}
                    onChange={({ target }) => setMerged({ ...merged, ...field.typing?.parse(target.value, mine) })}
                  />
                ) : (
                  <output {...control} className={box}>
                    {field.toText(mine) || "Empty"}
                  </output>
                )
              }
            </Labelled>
          </div>
        ))}
      </DialogBody>
      <DialogFooter>
        <Button onPress={() => choose("theirs")}>Keep theirs</Button>
        <Button variant="primary" onPress={() => choose(merged)}>
          Save mine
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
