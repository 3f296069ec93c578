import type { ReactNode } from "react";
import { useAllRecords } from "../data/records";

/** Sharing by load passes over the tasks of a team that nobody is in. */
export function TeamsWithoutMembers({ tasks }: { tasks: readonly { team?: string | null }[] }): ReactNode {
  const members = useAllRecords("member", { status: "active" }).data;
  const teams = new Set(tasks.flatMap(({ team }) => team ?? []));
  const empty = [...teams].filter((team) => members?.every((member) => member.team !== team));
  return (
    empty.length > 0 && (
      <p className="text-warning">
        Nobody is in {new Intl.ListFormat("en", { type: "disjunction" }).format(empty)}, so those tasks stay unassigned.
        A person's team is set under Members.
      </p>
    )
  );
}
