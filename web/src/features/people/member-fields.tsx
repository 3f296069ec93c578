import { type ReactElement, useState } from "react";
import type { Member } from "../../../../db/model/people";
import { toggledIn } from "../../../../db/model/values";
import { memberStatuses, roles, teams } from "../../../../db/model/vocabulary";
import type { handOverRoutes } from "../../../../worker/flows/hand-over";
import type { memberRoutes } from "../../../../worker/people/routes";
import { clientOf } from "../../data/http";
import { choice, count, defineRecord, moment, shown, text } from "../../kit/fields";
import type { FieldKind, PickerProps } from "../../kit/fields/field";
import { RecordNames, RecordOptions } from "../../kit/fields/relation";
import { Button } from "../../ui/button";
import { counted } from "../../ui/format";
import { describePeriod } from "./time-off";

export const membersApi = clientOf<typeof memberRoutes>("/members");
export const handOverApi = clientOf<typeof handOverRoutes>("/members");

function clientIdsOf(record: object): string[] | null {
  return (record as Partial<Member>).client_ids ?? null;
}

function ClientsPicker({ record, onPick }: PickerProps): ReactElement {
  const [ids, setIds] = useState(clientIdsOf(record) ?? []);
  return (
    <>
      <RecordOptions entity="client" isMultiple selected={ids} onPick={({ id }) => setIds(toggledIn(ids, id))} />
      <div className="flex justify-between gap-2 border-t p-2">
        <Button variant="quiet" onPress={() => onPick({ client_ids: null })}>
          Allow all
        </Button>
        <Button
          variant="primary"
          onPress={() => onPick({ client_ids: ids })}
        >{`Limit to ${counted(ids.length, "client")}`}</Button>
      </div>
    </>
  );
}

const namedClients = 3;

function describeClients(record: object): string {
  const ids = clientIdsOf(record);
  return ids ? counted(ids.length, "client") : "";
}

const clients = shown<Member>("Clients", describeClients, {
  noneLabel: "All clients",
  hint: "A freelancer sees only the chosen clients, and no prices.",
  Picker: ClientsPicker,
  Display: ({ record }) => {
    const ids = clientIdsOf(record) ?? [];
    return (
      <span className="truncate">
        {ids.length && ids.length <= namedClients ? <RecordNames entity="client" ids={ids} /> : describeClients(record)}
      </span>
    );
  },
});

/** A higher role lifts the limit to clients. As part of the edit, that limit comes back with Undo. */
const role: FieldKind = (name) => {
  const { Picker, ...field } = choice("Role", roles)(name);
  return {
    ...field,
    Picker: ({ record, onPick }) =>
      Picker && (
        <Picker
          record={record}
          onPick={(values) =>
            onPick(values.role !== "user" && clientIdsOf(record) ? { ...values, client_ids: null } : values)
          }
        />
      ),
  };
};

export const memberKind = defineRecord("member", {
  name: text("Name", { isSortable: true }),
  email: shown<Member>("Email", ({ email }) => email, { width: 260 }),
  role,
  team: choice("Team", teams, { noneLabel: "No team" }),
  client_ids: clients,
  weekly_hours: count("Weekly hours"),
  time_zone: shown<Member>("Time zone", ({ time_zone }) => time_zone?.replaceAll("_", " ") ?? "", {
    noneLabel: "The workspace's",
  }),
  time_off: shown<Member>("Time off", ({ time_off }) => time_off?.map(describePeriod).join("\n") ?? "", {
    isLong: true,
  }),
  status: choice("Status", memberStatuses, { isReadOnly: true, width: 140 }),
  created_at: moment("Added", { isSortable: true }),
});

/** What an admin decides about someone with this role. */
export function rightsOf(role: unknown): string[] {
  return ["role", "team", ...(role === "user" ? ["client_ids"] : [])];
}
