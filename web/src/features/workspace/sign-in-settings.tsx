import { useQuery } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import type { SignInSettings } from "../../../../db/model/settings";
import { queryClient, refresh } from "../../data/cache";
import { ApiError, get, request } from "../../data/http";
import type { Values } from "../../data/pending";
import { WhenLoaded } from "../../kit/action";
import { notify } from "../../ui/toast";

export const signInPath = "/settings/sign-in";
const queryKey = ["workspace", "sign-in settings"];

export function WithSignInSettings({ children }: { children: (settings: SignInSettings) => ReactNode }): ReactElement {
  const query = useQuery({
    queryKey,
    queryFn: ({ signal }) => get<SignInSettings>(signInPath, {}, signal),
    staleTime: 0,
  });
  return (
    <WhenLoaded query={query} what="the settings">
      {children}
    </WhenLoaded>
  );
}

/** `within` is the part of the settings that a form edits, such as "sso.2", whose faults then find their fields. */
export async function saveSignIn(patch: Values, within?: string): Promise<void> {
  try {
    queryClient.setQueryData(queryKey, await request<SignInSettings>("PATCH", signInPath, patch));
  } catch (error) {
    if (!(within && error instanceof ApiError && error.problem.fields)) throw error;
    const faults = Object.entries(error.problem.fields).map(([path, message]) => [
      path.replace(`${within}.`, ""),
      message,
    ]);
    throw new ApiError(error.status, { fields: Object.fromEntries(faults) });
  }
  refresh("workspace");
  notify.success("Settings saved");
}
