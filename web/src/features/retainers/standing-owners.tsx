import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import type { OwnedTask } from "../../../../db/model/retainer-tasks";
import type { Subscription } from "../../../../db/model/subscriptions";
import { type Team, teams, valuesOf } from "../../../../db/model/vocabulary";
import { refresh } from "../../data/cache";
import { none } from "../../data/groups";
import { useAllRecords } from "../../data/records";
import { setValues } from "../../kit/editing/save";
import { PickerButton } from "../../kit/fields/picker-button";
import { RecordOptions } from "../../kit/fields/relation";
import { counted } from "../../ui/format";
import { Labelled } from "../../ui/labelled";
import { Part } from "./parts";
import { retainerKind } from "./retainer-fields";

export function StandingOwners({ retainer, tasks }: { retainer: Subscription; tasks: OwnedTask[] }): ReactElement {
  const { team_owners } = retainer;
  const members = useAllRecords("member", { status: "active" }).data;
  const byTeam = Map.groupBy(tasks, ({ team }) => team);
  const choose = async (team: Team, id: string): Promise<void> => {
    const owners = Object.entries({ ...team_owners, [team]: id }).filter(([, owner]) => owner !== none);
    await setValues(retainerKind, [retainer], { team_owners: Object.fromEntries(owners) });
    refresh("task");
  };
  return (
    <Part title="Standing owners" note="Each gets their team's tasks, every month.">
      <div className="grid grid-cols-[repeat(auto-fill,minmax(10rem,1fr))] gap-3">
        {valuesOf(teams)
          .filter((team) => byTeam.has(team) || team_owners[team])
          .map((team) => (
            <Labelled key={team} label={team} hint={counted(byTeam.get(team)?.length ?? 0, "task")}>
              {(control) => (
                <PickerButton
                  {...control}
                  label={`Owner for ${team}`}
                  className="input flex items-center justify-between gap-1 text-left"
                  picker={(close) => (
                    <RecordOptions
                      entity="member"
                      noneLabel="Unassigned"
                      hintField="team"
                      selected={[team_owners[team] ?? none]}
                      onPick={({ id }) => {
                        close();
                        void choose(team, id);
                      }}
                    />
                  )}
                >
                  <span className="truncate">
                    {members?.find(({ id }) => id === team_owners[team])?.name ?? (
                      <span className="text-muted">Unassigned</span>
                    )}
                  </span>
                  <ChevronDown className="text-muted" />
                </PickerButton>
              )}
            </Labelled>
          ))}
      </div>
    </Part>
  );
}
