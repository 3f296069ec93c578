// Blanks that name people: by what they are to the record, by team, or by name.
import { Users } from "lucide-react";
import type { ReactElement } from "react";
import {
  type ActionOf,
  type Recipient,
  recipients,
  recipientsFor,
  taskOwners,
} from "../../../../db/model/automation/actions";
import { type TriggerName, triggers } from "../../../../db/model/automation/triggers";
import { toggledIn } from "../../../../db/model/values";
import { teams, valuesOf } from "../../../../db/model/vocabulary";
import { none } from "../../data/groups";
import { useAllRecords } from "../../data/records";
import { Avatar } from "../../ui/marks";
import { ChoiceList, type Option } from "../../ui/option-list";
import { ChoiceSlot, PickSlot } from "./slots";

const role = (id: string, label: string): Option => ({ id, label, icon: <Users className="text-muted" /> });

/** Active members, and those already chosen, so that one who has left can be taken off. */
function useMemberOptions(chosen: readonly (string | null)[]): Option[] {
  return (useAllRecords("member").data ?? [])
    .filter(({ id, status }) => status === "active" || chosen.includes(id))
    .map(({ id, name, status }) => ({
      id,
      label: status === "active" ? name : `${name} (not active)`,
      icon: <Avatar name={name} />,
    }));
}

interface PeopleProps<Action> {
  path: string;
  trigger: TriggerName;
  action: Action;
  set: (changes: Partial<Action>) => void;
}

export function TaskOwnerSlot({
  path,
  trigger,
  action: { owner },
  set,
}: PeopleProps<Pick<ActionOf<"create_tasks">, "owner">>): ReactElement {
  const roles = Object.entries(taskOwners).filter(
    ([id]) => triggers[trigger].subject || id === "least_loaded" || id === owner,
  );
  const options = [
    role(none, "Nobody yet"),
    ...roles.map(([id, label]) => role(id, label)),
    ...useMemberOptions([owner]),
  ];
  return (
    <ChoiceSlot
      path={`${path}.owner`}
      label="Owner"
      options={options}
      value={owner ?? none}
      onPick={(id) => set({ owner: id === none ? null : id })}
    />
  );
}

export function AssigneeSlot({
  path,
  action: { member_id, team },
  set,
}: PeopleProps<ActionOf<"assign">>): ReactElement {
  const teamNames = valuesOf(teams);
  const pick = (id: string): void => {
    const picked = teamNames.find((name) => name === id) ?? null;
    set({ team: picked, member_id: picked ? null : id });
  };
  return (
    <ChoiceSlot
      path={`${path}.member_id`}
      label="Assignee"
      prompt="Choose a person or a team"
      options={[
        ...useMemberOptions([member_id]),
        ...teamNames.map((name) => role(name, `The least loaded of ${teams[name]}`)),
      ]}
      value={member_id ?? team}
      onPick={pick}
    />
  );
}

type Audience = Pick<ActionOf<"notify" | "send_mail">, "type" | "to" | "member_ids">;

export function AudienceSlot({
  path,
  trigger,
  action: { type, to, member_ids },
  set,
}: PeopleProps<Audience>): ReactElement {
  const roles = [...new Set([...recipientsFor(trigger, type), ...to])];
  const options = [...roles.map((id) => role(id, recipients[id])), ...useMemberOptions(member_ids)];
  const selected: string[] = [...to, ...member_ids];
  const toggle = ({ id }: Option): void =>
    set(
      Object.hasOwn(recipients, id)
        ? { to: toggledIn(to, id as Recipient) }
        : { member_ids: toggledIn(member_ids, id) },
    );
  return (
    <PickSlot
      path={`${path}.to`}
      alsoFor={`${path}.member_ids`}
      label="Recipients"
      picker={() => <ChoiceList label="recipients" isMultiple {...{ options, selected }} onPick={toggle} />}
    >
      {options
        .filter(({ id }) => selected.includes(id))
        .map(({ label }) => label)
        .join(", ")}
    </PickSlot>
  );
}
