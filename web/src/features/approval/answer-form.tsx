import { Check, MessageSquare } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import { reviewLimits } from "../../../../db/model/review-limits";
import type { Answer } from "../../../../db/model/reviews";
import { Button } from "../../ui/button";
import { Labelled } from "../../ui/labelled";

interface AnswerFormProps {
  isWaiting: boolean;
  /** Tells whether the answer was taken. Until then, the comment stays. */
  onSend: (kind: Answer["kind"], text: string) => Promise<boolean>;
}

function faultIn(kind: Answer["kind"], text: string): string | undefined {
  const excess = text.length - reviewLimits.textLength;
  if (excess > 0) return `Shorten this by ${excess} characters.`;
  if (text || kind === "approval") return undefined;
  return kind === "comment" ? "Write your comment." : "Say what should change.";
}

export function AnswerForm({ isWaiting, onSend }: AnswerFormProps): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const [sending, setSending] = useState<Answer["kind"]>();

  const send = async (kind: Answer["kind"]): Promise<void> => {
    const found = faultIn(kind, text.trim());
    setFault(found);
    if (found) return box.current?.focus();
    setSending(kind);
    if (await onSend(kind, text.trim())) {
      setText("");
      setOpen(false);
    }
    setSending(undefined);
  };
  const sends = (kind: Answer["kind"]): object => ({
    isPending: sending === kind,
    isDisabled: sending !== undefined && sending !== kind,
    onPress: () => send(kind),
  });

  if (!isWaiting && !isOpen && !text)
    return (
      <Button icon={MessageSquare} className="self-start" onPress={() => setOpen(true)}>
        Add a comment
      </Button>
    );
  return (
    <div className="flex flex-col gap-3">
      <Labelled label="Comment" error={fault}>
        {(control) => (
          <textarea
            {...control}
            ref={box}
            // biome-ignore lint/a11y/noAutofocus: only after the button that opens it was pressed.
            autoFocus={isOpen}
            dir="auto"
            className="input field-sizing-content max-h-80 min-h-20 py-2"
            placeholder={isWaiting ? "Say what should change, if anything" : undefined}
            value={text}
            onChange={({ target }) => {
              setText(target.value);
              setFault(undefined);
            }}
          />
        )}
      </Labelled>
      {isWaiting ? (
        <div className="grid grid-cols-2 gap-2">
          <Button {...sends("change_request")}>Ask for changes</Button>
          <Button variant="primary" icon={Check} {...sends("approval")}>
            Approve
          </Button>
        </div>
      ) : (
        <Button className="self-start" {...sends("comment")}>
          Send comment
        </Button>
      )}
    </div>
  );
}
