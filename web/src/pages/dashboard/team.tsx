import { Activity, Radio, Zap } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { RecentChange } from "../../../../db/model/dashboard";
import { entities } from "../../../../db/model/entities";
import { presence } from "../../data/live";
import { useMe } from "../../data/me";
import { counted } from "../../ui/format";
import { Avatar } from "../../ui/marks";
import { useStore } from "../../ui/store";
import { TimeAgo } from "../../ui/time-ago";
import { Panel } from "./panel";

/** The room says who is here, so this takes no request. */
export function Online(): ReactElement {
  const me = useMe();
  const others = useStore(presence).filter(({ user_id }) => user_id !== me.id);
  const people = [...new Map(others.map(({ user_id, user_name }) => [user_id, user_name]))].sort(([, a], [, b]) =>
    a.localeCompare(b),
  );
  return (
    <Panel title="Online now" icon={Radio} empty="Nobody else is here.">
      {people.length > 0 && (
        <ul className="flex flex-wrap gap-x-1 px-2">
          {people.map(([id, name]) => (
            <li key={id} className="min-w-0 animate-appear">
              <Link
                to={entities.member.href(id)}
                className="flex min-h-8 items-center gap-2 rounded-md px-2 hover:bg-subtle"
              >
                <span className="relative flex">
                  <Avatar name={name} isLarge />
                  <span className="absolute -right-px -bottom-px size-2 rounded-full bg-success ring-2 ring-surface" />
                </span>
                <span className="truncate">{name}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

const verbs: Partial<Record<string, string>> = {
  created: "created",
  deleted: "deleted",
  restored: "restored",
  onboarded: "onboarded",
  commented: "commented on",
  file_added: "added a file to",
  payment_recorded: "recorded a payment for",
  client_approved: "approved",
  client_asked_for_changes: "asked for changes to",
  client_commented: "commented on",
  issued: "issued",
  won: "won",
  published: "published",
  sent: "sent",
  renewed: "renewed",
};

function Change({ change }: { change: RecentChange }): ReactElement {
  const { entity, record_id, name, action, status, count, actor_name, created_at } = change;
  const { label, plural, statuses, href } = entities[entity];
  const movedTo = !verbs[action] && count === 1 && status && (statuses?.[status] ?? status);
  return (
    <li>
      <Link to={action === "deleted" ? "/trash" : href(record_id)} className="flex gap-2.5 px-4 py-1.5 hover:bg-subtle">
        <span className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft">
          {actor_name ? <Avatar name={actor_name} isLarge /> : <Zap className="!size-3.5 text-accent" />}
        </span>
        <span className="min-w-0 text-muted">
          <span className="line-clamp-3 wrap-anywhere">
            <span className="font-medium text-ink">{actor_name ?? "Automation"}</span>{" "}
            {verbs[action] ?? (movedTo ? "moved" : "updated")} the {label} <span className="text-ink">{name}</span>
            {count > 1 && ` and ${counted(count - 1, `other ${label}`, `other ${plural}`)}`}
            {movedTo && ` to ${movedTo}`}
          </span>
          <TimeAgo moment={created_at} />
        </span>
      </Link>
    </li>
  );
}

export function RecentChanges({ of }: { of: RecentChange[] }): ReactElement {
  return (
    <Panel title="Just changed" icon={Activity} empty="What the team does shows here as it happens.">
      {of.length > 0 && (
        <ol>
          {of.map((change) => (
            <Change key={change.sequence} change={change} />
          ))}
        </ol>
      )}
    </Panel>
  );
}
