import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Member } from "../../../db/model/people";
import { pictures } from "../ui/marks";
import { apiBase } from "./http";
import { fetchRecords } from "./records";

export function pictureUrl(id: string): string {
  return `${apiBase}/pictures/${id}`;
}

/** Two people of one name get no picture, rather than each other's. */
function picturesByName(members: Member[]): Map<string, string> {
  const named = [...Map.groupBy(members, ({ name }) => name)];
  return new Map(
    named.flatMap(([name, [only, other]]) => (only?.picture_id && !other ? [[name, pictureUrl(only.picture_id)]] : [])),
  );
}

/** Gives every `Avatar` its member's picture. */
export function useMemberPictures(isEnabled: boolean): void {
  const { data } = useQuery({
    queryKey: ["member", "pictures"],
    queryFn: ({ signal }) =>
      fetchRecords<Member>("member", { status: "active,deactivated" }, Number.POSITIVE_INFINITY, signal),
    enabled: isEnabled,
  });
  useEffect(() => pictures.set(picturesByName(data?.items ?? [])), [data]);
}
