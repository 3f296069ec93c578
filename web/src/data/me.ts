import { createContext, use } from "react";
import type { Day } from "../../../db/model/days";
import type { Me } from "../../../db/model/people";

export type ActiveMe = Me & { workspace: NonNullable<Me["workspace"]> };

export const MeContext = createContext<ActiveMe | null>(null);

/** The signed-in person, which is also the actor for `can` and `may`. */
export function useMe(): ActiveMe {
  const me = use(MeContext);
  if (!me) throw new Error("useMe is for pages behind the sign-in.");
  return me;
}

export function useToday(): Day {
  return useMe().workspace.today;
}
