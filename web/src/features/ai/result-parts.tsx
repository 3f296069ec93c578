import { Copy } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { AiRequest } from "../../../../db/model/ai-requests";
import type { AiResults, Unfinished } from "../../../../db/model/ai-results";
import type { AiTool } from "../../../../db/model/ai-vocabulary";
import type { Field } from "../../kit/fields";
import { PickedControl } from "../../kit/form/controls";
import { Button } from "../../ui/button";
import { copyText } from "../../ui/clipboard";

export interface ResultProps<Tool extends AiTool> {
  request: AiRequest;
  /** What there is to show, which grows while the model writes. */
  shown: Unfinished<AiResults[Tool]>;
  /** Only a result that has passed its checks can be used. */
  checked?: AiResults[Tool];
  /** Set on a post's page, where the post is given. */
  onPutOnPost?: () => void;
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    children && (
      <div className="flex flex-col gap-1">
        <p className="font-medium text-muted text-xs">{title}</p>
        <div dir="auto" className="whitespace-pre-wrap wrap-anywhere">
          {children}
        </div>
      </div>
    )
  );
}

export function UseBar({ children }: { children: ReactNode }): ReactElement {
  return <div className="flex flex-wrap items-end gap-2">{children}</div>;
}

export function CopyButton({ text, what }: { text: string; what: string }): ReactElement {
  return (
    <Button variant="quiet" icon={Copy} onPress={() => copyText(text, `Copied the ${what}`)}>
      Copy {what}
    </Button>
  );
}

/** The record that a result goes to, and its picker. */
export function useTarget(field: Field): { id: string | undefined; picker: ReactElement } {
  const [picked, setPicked] = useState<Record<string, unknown>>({});
  const id = picked[field.name];
  return {
    id: typeof id === "string" ? id : undefined,
    picker: (
      <div className="w-64 max-w-full">
        <PickedControl field={field} record={picked} onPick={setPicked} />
      </div>
    ),
  };
}

/** Each entry with its place, which is all that tells entries apart while they are being written. */
export function numbered<Entry>(entries: readonly Entry[] = []): [number, Entry][] {
  return [...entries.entries()];
}
