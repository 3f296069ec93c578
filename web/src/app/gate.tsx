import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactElement, type ReactNode, useEffect, useState } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { dayAt } from "../../../db/model/days";
import type { Me } from "../../../db/model/people";
import { signedInUserId } from "../data/auth";
import { get } from "../data/http";
import { type ActiveMe, MeContext } from "../data/me";
import { ErrorState, Spinner } from "../ui/states";
import { useStore } from "../ui/store";

const WaitingScreen = lazy(() => import("../features/auth/waiting-screen"));

function isActive(me: Me): me is ActiveMe {
  return me.workspace !== null;
}

function Account({ children }: { children: ReactNode }): ReactElement {
  const {
    data: me,
    error,
    refetch,
  } = useQuery({
    queryKey: ["me"],
    queryFn: ({ signal }) => get<Me>("/me", {}, signal),
    // No signal tells of an approval, since those who wait have no socket; nor of midnight.
    refetchInterval: ({ state: { data } }) => (data?.workspace ? 300_000 : 4000),
    refetchOnWindowFocus: ({ state: { data } }) =>
      data?.workspace?.today === dayAt(new Date(), data?.workspace?.time_zone ?? "UTC") ? true : "always",
  });
  if (!me)
    return error ? (
      <ErrorState isPage title="Failed to load your account" error={error} onRetry={refetch} />
    ) : (
      <Spinner />
    );
  return isActive(me) ? <MeContext value={me}>{children}</MeContext> : <WaitingScreen email={me.email} />;
}

/** Lets in only an approved, signed-in person. Anyone else signs in, and comes back to the page they asked for. */
export function Gate({ children }: { children: ReactNode }): ReactElement {
  const userId = useStore(signedInUserId);
  const { pathname, search, hash } = useLocation();
  const [wasSignedIn, setWasSignedIn] = useState(false);
  useEffect(() => {
    if (userId) setWasSignedIn(true);
  }, [userId]);

  if (userId === undefined) return <Spinner />;
  // After signing out, the next person at this browser starts from the dashboard.
  if (!userId) return <Navigate to="/auth" replace state={wasSignedIn ? null : { from: pathname + search + hash }} />;
  return <Account key={userId}>{children}</Account>;
}
