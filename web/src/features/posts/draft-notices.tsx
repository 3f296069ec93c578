import { Check, CloudOff, Info, LoaderCircle, Lock, type LucideIcon, PencilLine, Users } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { withText } from "../../../../db/model/post-edits";
import type { TextPlace } from "../../../../db/model/post-merge";
import { isShownToClient, wordsOn } from "../../../../db/model/post-steps";
import { channels } from "../../../../db/model/vocabulary";
import { Button } from "../../ui/button";
import { useStore } from "../../ui/store";
import { askingAgainText } from "./asking-again";
import { discardChanges, editUndoably, save } from "./draft-saving";
import { changedFields, type Draft, waitsForWriter } from "./draft-state";

interface NoticeProps {
  icon: LucideIcon;
  text: string;
  isUrgent?: boolean;
  children?: ReactNode;
}

function Notice({ icon: Icon, text, isUrgent, children }: NoticeProps): ReactElement {
  return (
    <div className={`flex flex-col gap-2 rounded-md px-3 py-2 ${isUrgent ? "bg-warning/12" : "bg-subtle text-muted"}`}>
      <p role={isUrgent ? "alert" : undefined} className="flex gap-2">
        <Icon className={`mt-0.5 ${isUrgent ? "text-warning" : ""}`} />
        {text}
      </p>
      {children}
    </div>
  );
}

const buttonsClass = "flex flex-wrap justify-end gap-2";

function Clash({ draft, place }: { draft: Draft; place: TextPlace }): ReactElement {
  const { post, content } = useStore(draft);
  const { channel, field } = place;
  const [theirs = "", mine = ""] = [post, content].map((side) => wordsOn(side, channel ?? side.channel)[field] ?? "");
  const settle = (message: string, text: string): void => {
    draft.set((state) => ({ ...state, clashes: state.clashes.filter((other) => other !== place) }));
    editUndoably(draft, message, (now) => withText(now, place, text));
  };
  const what = channel ? `${field} for ${channels[channel]}` : field;
  return (
    <Notice
      isUrgent
      icon={Users}
      text={`Someone else changed the ${what} while you were writing. Choose what to keep.`}
    >
      {Object.entries({ Theirs: theirs, Yours: mine }).map(([label, text]) => (
        <figure key={label} aria-label={label}>
          <figcaption className="mb-0.5 font-medium text-xs">{label}</figcaption>
          <p className="wrap-anywhere whitespace-pre-wrap rounded-md border bg-surface px-2 py-1">{text || "Empty"}</p>
        </figure>
      ))}
      <div className={buttonsClass}>
        <Button onPress={() => settle("Their text is kept", theirs)}>Keep theirs</Button>
        {field === "caption" && (
          <Button onPress={() => settle("Both texts are kept", `${mine}\n\n${theirs}`)}>Keep both</Button>
        )}
        <Button variant="primary" onPress={() => settle("Your text is kept", mine)}>
          Keep mine
        </Button>
      </div>
    </Notice>
  );
}

/** Whatever keeps the writing from being saved by itself. */
export function DraftNotices({ draft }: { draft: Draft }): ReactElement {
  const state = useStore(draft);
  const { post, clashes, failure, isSaving } = state;
  const isChanged = changedFields(state).length > 0;
  const discard = <Button onPress={() => discardChanges(draft)}>Discard changes</Button>;
  return (
    <>
      {clashes.map((place) => (
        <Clash key={`${place.channel} ${place.field}`} draft={draft} place={place} />
      ))}
      {failure && isChanged && (
        <Notice isUrgent icon={CloudOff} text={`Your changes are kept in this browser, but not saved. ${failure}`} />
      )}
      {post.status === "published" && (
        <Notice
          icon={Lock}
          isUrgent={isChanged}
          text="A published post stays as it went out. Set its status to Draft to change it."
        >
          {isChanged && <div className={buttonsClass}>{discard}</div>}
        </Notice>
      )}
      {isShownToClient(post.status) && !clashes.length && (
        <Notice icon={Info} isUrgent={isChanged} text={askingAgainText(post)}>
          {isChanged && (
            <div className={buttonsClass}>
              {discard}
              <Button variant="primary" isPending={isSaving} onPress={() => save(draft, { asksAgain: true })}>
                Save and ask again
              </Button>
            </div>
          )}
        </Notice>
      )}
    </>
  );
}

export function SaveState({ draft }: { draft: Draft }): ReactElement {
  const state = useStore(draft);
  const isHeld = state.failure || state.clashes.length || waitsForWriter(state.post);
  const unsaved = isHeld ? ([PencilLine, "Not saved"] as const) : ([LoaderCircle, "Saving…"] as const);
  const [Icon, text] = changedFields(state).length ? unsaved : [Check, "Saved"];
  return (
    <span className="flex items-center gap-1 text-muted text-xs">
      <Icon className="size-3.5" />
      {text}
    </span>
  );
}
