import { Plus } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import { limits } from "../../../../db/model/limits";
import { messageOf } from "../../data/http";
import { newId } from "../../data/writes";

interface Entry {
  id: string;
  name: string;
}

interface QuickAddProps {
  label: string;
  onAdd: (entry: Entry) => Promise<unknown>;
}

/** Adds to a list by name, and is ready for the next at once. What is refused comes back, with the reason. */
export function QuickAdd({ label, onAdd }: QuickAddProps): ReactElement {
  const [text, setText] = useState("");
  const [refused, setRefused] = useState<Entry & { reason: string }>();
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const name = text.trim();
    if (!name) return;
    // The first try may have arrived after all, and the same id makes no second one.
    const entry = { id: refused?.name === name ? refused.id : newId(), name };
    setText("");
    setRefused(undefined);
    try {
      await onAdd(entry);
    } catch (error) {
      setText((typedSince) => typedSince || name);
      setRefused({ ...entry, reason: messageOf(error) });
    }
  };
  return (
    <form onSubmit={submit}>
      <div className="relative flex items-center">
        <Plus className="pointer-events-none absolute left-2 text-muted" />
        <input
          aria-label={label}
          placeholder={label}
          enterKeyHint="done"
          maxLength={limits.nameLength}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => event.key === "Escape" && !text && event.currentTarget.blur()}
          className="h-control w-full rounded-md pr-2 pl-8 placeholder:text-muted hover:bg-hover focus:bg-transparent"
        />
      </div>
      {refused && (
        <p role="alert" className="break-words px-2 pt-1 text-danger text-xs">
          “{refused.name}” was not added. {refused.reason}
        </p>
      )}
    </form>
  );
}
