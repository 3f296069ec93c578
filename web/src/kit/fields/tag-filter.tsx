import { type ReactElement, useState } from "react";
import { Button } from "../../ui/button";
import { Labelled } from "../../ui/labelled";
import { valuesIn } from "./choice";
import type { Filtering, FilterProps } from "./field";

export function tagFiltering(name: string, label: string): Filtering {
  const Summary = ({ params }: Pick<FilterProps, "params">): string => valuesIn(params[name]).join(", ");

  function Editor({ params, onChange }: FilterProps): ReactElement {
    const [text, setText] = useState(Summary({ params }));
    const typed = text.split(",").flatMap((tag) => tag.trim() || []);
    return (
      <form
        className="flex w-64 flex-col gap-2 p-3"
        onSubmit={(event) => {
          event.preventDefault();
          onChange({ [name]: typed.join(",") });
        }}
      >
        <Labelled label={`Any of these ${label.toLowerCase()}`} hint="As they are written, separated by commas.">
          {(control) => (
            <input {...control} className="input" value={text} onChange={({ target }) => setText(target.value)} />
          )}
        </Labelled>
        <Button type="submit">Apply filter</Button>
      </form>
    );
  }

  return { params: [name], Summary, Editor };
}
