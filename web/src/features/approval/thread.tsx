import clsx from "clsx";
import { CircleCheck, type LucideIcon, MessageSquare, PencilLine, Reply } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { ReviewMessage } from "../../../../db/model/reviews";
import { TimeAgo } from "../../ui/time-ago";

const looks: Record<ReviewMessage["kind"], [icon: LucideIcon, color: string, did: string]> = {
  approval: [CircleCheck, "text-success", "approved"],
  change_request: [PencilLine, "text-warning", "asked for changes"],
  comment: [MessageSquare, "text-muted", "commented"],
  reply: [Reply, "text-accent", "from the team wrote"],
};

interface ThreadProps<Message> {
  messages: readonly Message[];
  /** The heading of a version's messages, if they need one. */
  nameVersion: (version: number) => string | undefined;
  action?: (message: Message) => ReactNode;
}

function Line({ message, children }: { message: ReviewMessage; children: ReactNode }): ReactElement {
  const [Icon, color, did] = looks[message.kind];
  return (
    <div className="group flex gap-2">
      <Icon className={clsx("mt-0.5", color)} />
      <div className="wrap-anywhere min-w-0 grow">
        <p className="text-muted">
          <bdi className="font-medium text-ink">{message.author_name}</bdi> {did}{" "}
          <TimeAgo moment={message.created_at} />
        </p>
        <p dir="auto" className="whitespace-pre-wrap">
          {message.text}
        </p>
      </div>
      {children}
    </div>
  );
}

/** What the client and the team have said about a post, oldest first. Needs no session. */
export function Thread<Message extends ReviewMessage>({
  messages,
  nameVersion,
  action,
}: ThreadProps<Message>): ReactNode {
  if (!messages.length) return null;
  const headings = messages.map(({ version }) => nameVersion(version));
  return (
    <ol aria-label="Answers and replies" className="flex flex-col gap-2.5">
      {messages.map((message, index) => (
        <li key={message.id}>
          {headings[index] !== headings[index - 1] && (
            <p className="mb-1.5 font-medium text-muted text-xs">{headings[index]}</p>
          )}
          <Line message={message}>{action?.(message)}</Line>
        </li>
      ))}
    </ol>
  );
}
