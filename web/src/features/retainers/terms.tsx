import clsx from "clsx";
import { Archive, ArrowUpDown, Pause, Play, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { termOn } from "../../../../db/model/retainer-terms";
import type { Subscription } from "../../../../db/model/subscriptions";
import { useToday } from "../../data/me";
import { ActionButton } from "../../kit/action";
import { ChoiceMark } from "../../kit/fields/marks";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { formatDay } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { Part, Row } from "./parts";
import { retainersApi, saveAndRenew, showOutcome } from "./retainer-api";
import { monthlyText } from "./retainer-words";
import { ChangeDialog, EndDialog, PauseDialog, ResumeDialog } from "./term-dialogs";

function TakeBack({ what, action }: { what: string; action: () => Promise<void> }): ReactElement {
  return (
    <ActionButton variant="quiet" icon={Undo2} aria-label={`Take back ${what}`} className="on-hover" action={action}>
      Take back
    </ActionButton>
  );
}

export function Terms({ retainer }: { retainer: Subscription }): ReactElement {
  const { id, terms, currency, end_date, status } = retainer;
  const today = useToday();
  const current = status === "ended" ? undefined : termOn(terms, today);
  const cancel = (from_date: string) => (): Promise<void> =>
    showOutcome(retainersApi["cancel-change"].$post({ param: { id }, json: { from_date } }), "Change taken back");
  const actions = status !== "ended" && (
    <>
      <Button icon={ArrowUpDown} onPress={() => openDialog(<ChangeDialog retainer={retainer} />)}>
        Change terms
      </Button>
      {status === "paused" || terms.at(-1)?.is_paused ? (
        <Button icon={Play} onPress={() => openDialog(<ResumeDialog retainer={retainer} />)}>
          Resume
        </Button>
      ) : (
        <Button icon={Pause} onPress={() => openDialog(<PauseDialog retainer={retainer} />)}>
          Pause
        </Button>
      )}
      <Button icon={Archive} onPress={() => openDialog(<EndDialog retainer={retainer} />)}>
        End
      </Button>
    </>
  );
  return (
    <Part title="Terms" actions={actions}>
      <ol>
        {terms.map((term, index) => (
          <Row key={term.from_date} lead={`From ${formatDay(term.from_date)}`}>
            <ChoiceMark value={term.is_paused ? "paused" : "active"} />
            <span className={clsx(term === current && "font-medium")}>
              {term.is_paused ? "Paused" : `${term.package_name}, ${monthlyText(term.price, currency)}`}
            </span>
            {term === current && term.from_date <= today && <Tag>Now</Tag>}
            <span className="grow" />
            {(index > 0 || term.is_paused) && (
              <TakeBack what={`the change of ${formatDay(term.from_date)}`} action={cancel(term.from_date)} />
            )}
          </Row>
        ))}
        {end_date && (
          <Row lead={`After ${formatDay(end_date)}`}>
            <ChoiceMark value="ended" />
            <span className="grow">Ended</span>
            <TakeBack what="the end" action={() => saveAndRenew(retainer, { end_date: null }, "End taken back")} />
          </Row>
        )}
      </ol>
    </Part>
  );
}
