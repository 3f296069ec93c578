import { lazy, type ReactElement, type ReactNode, useEffect, useState } from "react";
import { I18nProvider } from "react-aria-components";
import { Navigate, useLocation } from "react-router-dom";
import type { Me } from "../../../db/model/people";
import { useAccount } from "../data/account";
import { signedInUserId } from "../data/auth";
import { type ActiveMe, MeContext } from "../data/me";
import { useMemberPictures } from "../data/pictures";
import { ErrorState, Spinner } from "../ui/states";
import { useStore } from "../ui/store";

const ThresholdScreen = lazy(() => import("../features/auth/threshold-screen"));

function isActive(me: Me): me is ActiveMe {
  return me.workspace !== null;
}

function Account({ children }: { children: ReactNode }): ReactElement {
  const { data: me, error, refetch } = useAccount();
  useMemberPictures(Boolean(me?.workspace));
  if (!me)
    return error ? (
      <ErrorState isPage title="Failed to load your account" error={error} onRetry={refetch} />
    ) : (
      <Spinner />
    );
  if (!isActive(me)) return <ThresholdScreen me={me} onPassed={refetch} />;
  return (
    <MeContext value={me}>
      <I18nProvider locale={me.workspace.locale}>{children}</I18nProvider>
    </MeContext>
  );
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
