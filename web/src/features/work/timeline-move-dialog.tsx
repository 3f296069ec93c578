import { ArrowRight } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { TaskDates } from "../../../../db/model/scheduling";
import type { DateChange } from "../../../../db/model/work-actions";
import { messageOf } from "../../data/http";
import { useToday } from "../../data/me";
import { Button } from "../../ui/button";
import { Dialog, DialogBody, DialogFooter, openDialog, useCloseDialog } from "../../ui/dialog";
import { formatCount, relativeDay } from "../../ui/format";

interface Offer {
  title: string;
  text: string;
  /** The tasks that would come along. */
  changes: readonly DateChange[];
  aloneLabel: string;
  alongLabel: string;
  moveAlong: () => Promise<void>;
}

const listed = 6;

function MoveDialog({ offer, onAlone }: { offer: Offer; onAlone: () => void }): ReactElement {
  const close = useCloseDialog();
  const today = useToday();
  const [sending, setSending] = useState<{ error?: unknown }>();
  const isPending = sending && !sending.error;
  const dayOf = ({ start_date, due_date }: TaskDates): string => relativeDay(due_date ?? start_date ?? today, today);
  const changes = offer.changes.toSorted((a, b) => String(a.to.due_date).localeCompare(String(b.to.due_date)));
  const moveAlong = (): void => {
    setSending({});
    offer.moveAlong().then(close, (error: unknown) => setSending({ error }));
  };
  return (
    <Dialog title={offer.title}>
      <DialogBody>
        <p className="break-words">{offer.text}</p>
        <ul className="divide-y border-y">
          {changes.slice(0, listed).map(({ id, name, from, to }) => (
            <li key={id} className="flex h-8 items-center gap-2 whitespace-nowrap">
              <span className="grow truncate">{name}</span>
              <span className="text-muted">{dayOf(from)}</span>
              <ArrowRight role="img" aria-label="moves to" className="size-3 text-muted" />
              {dayOf(to)}
            </li>
          ))}
          {changes.length > listed && (
            <li className="py-1.5 text-muted">and {formatCount(changes.length - listed)} more</li>
          )}
        </ul>
        {Boolean(sending?.error) && (
          <p role="alert" className="text-danger">
            {messageOf(sending?.error)}
          </p>
        )}
      </DialogBody>
      <DialogFooter>
        <Button
          isDisabled={isPending}
          onPress={() => {
            onAlone();
            close();
          }}
        >
          {offer.aloneLabel}
        </Button>
        <Button variant="primary" autoFocus isPending={isPending} onPress={moveAlong}>
          {offer.alongLabel}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}

/** Offers to move tasks along. True if the record is to move alone, which is left to the caller. */
export async function isMovedAlone(offer: Offer): Promise<boolean> {
  const answer = { isAlone: false };
  await openDialog(<MoveDialog offer={offer} onAlone={() => Object.assign(answer, { isAlone: true })} />);
  return answer.isAlone;
}
