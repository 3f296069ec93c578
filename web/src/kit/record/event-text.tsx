import { useQuery } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { entities, nameFieldOf } from "../../../../db/model/entities";
import type { FieldChanges, HistoryEvent } from "../../../../db/model/history";
import type { ChecklistItem, Task } from "../../../../db/model/work";
import { fetchRecords } from "../../data/records";
import type { Field, RecordKind } from "../fields/field";

function Change({
  field,
  from,
  to,
}: {
  field: Pick<Field, "label" | "isLong">;
  from: string;
  to: string;
}): ReactElement {
  const { label } = field;
  if (field.isLong) {
    return (
      <details>
        <summary>edited the {label}</summary>
        <p className="my-1 whitespace-pre-wrap border-l-2 pl-2 line-through">{from}</p>
        <p className="my-1 whitespace-pre-wrap border-accent border-l-2 pl-2 text-ink">{to}</p>
      </details>
    );
  }
  if (!to)
    return (
      <p>
        removed the {label} {from}
      </p>
    );
  return (
    <p>
      {from ? `changed the ${label} from ${from}` : `set the ${label}`} to <span className="text-ink">{to}</span>
    </p>
  );
}

function FieldChange({ field, before, after }: { field: Field; before: object; after: object }): ReactNode {
  const { label, isLong, toText, describeChange } = field;
  if (!describeChange)
    return <Change field={{ label: label.toLowerCase(), isLong }} from={toText(before)} to={toText(after)} />;
  return describeChange(before, after).map((line) =>
    typeof line === "string" ? (
      <p key={line}>{line}</p>
    ) : (
      <Change key={line.label} field={{ label: line.label, isLong: true }} from={line.from} to={line.to} />
    ),
  );
}

function Did({ what, to }: { what: string; to?: ReactNode }): ReactElement {
  return (
    <p>
      {what} <span className="text-ink">{to}</span>
    </p>
  );
}

type ListChange<Item> = Record<"from" | "to", Item[]>;

function TaskName({ id }: { id: string }): string {
  const { data, isPending } = useQuery({
    queryKey: ["task", "name", id],
    queryFn: ({ signal }) => fetchRecords<Task>("task", { id, subtasks: "true" }, 1, signal),
  });
  return data?.items[0]?.name ?? (isPending ? "…" : "another task");
}

function DependencyChange({ from, to }: ListChange<string>): ReactNode {
  const line = (what: string) => (id: string) => <Did key={id} what={what} to={<TaskName id={id} />} />;
  return [
    ...to.filter((id) => !from.includes(id)).map(line("added a dependency on")),
    ...from.filter((id) => !to.includes(id)).map(line("removed the dependency on")),
  ];
}

function whatBefell(before: ChecklistItem | undefined, after: ChecklistItem | undefined): string | undefined {
  if (!before) return "added the checklist item";
  if (!after) return "removed the checklist item";
  if (before.is_done !== after.is_done) return after.is_done ? "checked off" : "unchecked";
  return before.name === after.name ? undefined : `renamed the checklist item ${before.name} to`;
}

function ChecklistChange({ from, to }: ListChange<ChecklistItem>): ReactNode {
  const items = new Map([...from, ...to].map((item) => [item.id, item]));
  const lines = [...items.values()].flatMap(({ id, name }) => {
    const what = whatBefell(
      from.find((item) => item.id === id),
      to.find((item) => item.id === id),
    );
    return what ? [<Did key={id} what={what} to={name} />] : [];
  });
  return lines.length ? lines : <p>reordered the checklist</p>;
}

/** These change no field. The name of a file, or a `detail`, may follow the words. */
const occurrences: Partial<Record<string, string>> = {
  commented: "commented",
  comment_edited: "edited a comment",
  comment_deleted: "deleted a comment",
  comment_restored: "restored a comment",
  file_added: "added the file",
  file_deleted: "deleted the file",
  file_restored: "restored the file",
  delivered: "ticked off",
  undelivered: "took back",
  linked: "linked it to",
  unlinked: "removed the link to",
  merged: "merged in the duplicate",
  sent: "mailed it to",
  reminded: "mailed a reminder to",
  mail_failed: "could not send a mail:",
  payment_recorded: "recorded a payment of",
  payment_removed: "removed a payment of",
  refund_recorded: "recorded a refund of",
  refund_removed: "removed a refund of",
  credited: "issued a credit note of",
  link_created: "created a private link",
  link_revoked: "revoked the private link",
  client_approved: "approved",
  client_asked_for_changes: "asked for changes to",
  client_commented: "commented on",
  replied_to_client: "wrote to the client about",
  reply_deleted: "deleted a reply to the client",
  review_link_created: "created a review link",
  review_link_renewed: "renewed the review link",
  review_link_revoked: "revoked the review link",
  review_link_sent: "mailed the review link to",
  reminders_paused: "switched reminders off",
  reminders_resumed: "switched reminders on",
};

const otherVerbs: Partial<Record<string, string>> = {
  website_read: "read the website of",
  followed: "started following",
  unfollowed: "stopped following",
};

function sideOf(changes: FieldChanges, side: "from" | "to"): object {
  return Object.fromEntries(Object.entries(changes).map(([name, change]) => [name, change[side]]));
}

/** What an event did, in words. `record` gives the values that it did not touch, such as an amount's currency. */
export function EventText({
  kind,
  event,
  record,
}: {
  kind: RecordKind;
  event: HistoryEvent;
  record: object;
}): ReactNode {
  const { action } = event;
  const { checklist, dependency_ids, ...changes } = event.changes;
  const ownWords = kind.describeEvent?.(event, record);
  if (ownWords) return <p>{ownWords}</p>;
  if (occurrences[action])
    return <Did what={occurrences[action]} to={String((changes.file_name ?? changes.detail)?.to ?? "")} />;
  if (dependency_ids) return <DependencyChange {...(dependency_ids as ListChange<string>)} />;

  const [before, after] = [
    { ...record, ...sideOf(changes, "from") },
    { ...record, ...sideOf(changes, "to") },
  ];
  // A link that only followed another, as a client follows a project, comes without its names.
  const changed = kind.fields.filter(
    ({ name }) => (name in entities[kind.entity].links ? nameFieldOf(name) : name) in changes,
  );
  const verb = otherVerbs[action] ?? action.replaceAll("_", " ");
  const summary = "position" in changes ? "moved the card" : `${verb} this ${entities[kind.entity].label}`;
  return (
    <>
      {(action !== "updated" || !(changed.length || checklist)) && <p>{summary}</p>}
      {checklist && <ChecklistChange {...(checklist as ListChange<ChecklistItem>)} />}
      {changed.map((field) => (
        <FieldChange key={field.name} field={field} before={before} after={after} />
      ))}
    </>
  );
}
