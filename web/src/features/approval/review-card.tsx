import clsx from "clsx";
import { CircleCheck, Clock, PencilLine, TriangleAlert } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import type { Answer, ReviewPost } from "../../../../db/model/reviews";
import { postFormats } from "../../../../db/model/vocabulary";
import { formatMoment } from "../../ui/format";
import { AnswerForm } from "./answer-form";
import type { Refusal } from "./review-api";
import { Thread } from "./thread";

const states = {
  waiting: { Icon: Clock, color: "text-muted", word: "Waits for you" },
  approval: { Icon: CircleCheck, color: "text-success", word: "Approved" },
  change_request: { Icon: PencilLine, color: "text-warning", word: "Changes requested" },
};

function Warning({ refusal }: { refusal: Refusal }): ReactElement {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (refusal) element.current?.scrollIntoView({ block: "nearest" });
  }, [refusal]);
  return (
    <p ref={element} role="alert" className="flex scroll-my-32 gap-2 rounded-md border border-warning p-3 font-medium">
      <TriangleAlert className="mt-0.5 text-warning" />
      {refusal.detail}
    </p>
  );
}

interface ReviewCardProps {
  post: ReviewPost;
  timeZone: string;
  /** Gives true, or why the answer was not taken. False if it was not sent. */
  onAnswer: (kind: Answer["kind"], text: string) => Promise<boolean | Refusal>;
  /** Its previews. */
  children: ReactNode;
}

export function ReviewCard({ post, timeZone, onAnswer, children }: ReviewCardProps): ReactElement {
  const { state, version, content, publish_at, messages } = post;
  const conversation = useRef<HTMLDivElement>(null);
  const [refusal, setRefusal] = useState<Refusal>();
  const send = async (kind: Answer["kind"], text: string): Promise<boolean> => {
    const outcome = await onAnswer(kind, text);
    setRefusal(typeof outcome === "object" ? outcome : undefined);
    // The button that had the focus is about to go.
    if (outcome === true) conversation.current?.focus({ preventScroll: true });
    return outcome === true;
  };

  const { Icon, color, word } = states[state];
  const time = publish_at ? formatMoment(publish_at, { timeZone, weekday: "short" }) : "No date yet";
  const hasEarlier = messages.some((message) => message.version < version);
  // It leads back to the top of the post, which has to be read again.
  const isAboutContent = refusal?.code === "version_changed";
  return (
    <article aria-label={time} className="flex flex-col gap-4 border-y bg-surface p-4 sm:rounded-xl sm:border sm:p-6">
      <header className="flex flex-wrap items-start justify-between gap-x-4 gap-y-1">
        <div>
          <h3 className="font-semibold text-section">{time}</h3>
          <p className="text-muted">{postFormats[content.format]}</p>
        </div>
        <p role="status" className={clsx("flex items-center gap-1.5 font-medium", color)}>
          <Icon />
          {word}
        </p>
      </header>
      {refusal && isAboutContent && <Warning refusal={refusal} />}
      <div className="grid items-start gap-x-8 gap-y-5 md:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4">{children}</div>
        <div ref={conversation} tabIndex={-1} className="flex min-w-0 flex-col gap-4 outline-none md:sticky md:top-24">
          <Thread
            messages={messages}
            nameVersion={(said) =>
              hasEarlier ? (said < version ? "About an earlier version" : "About this version") : undefined
            }
          />
          {refusal && !isAboutContent && <Warning refusal={refusal} />}
          <AnswerForm isWaiting={state === "waiting"} onSend={send} />
        </div>
      </div>
    </article>
  );
}
