import type { ReactElement } from "react";
import { Navigate, useLocation, useSearchParams } from "react-router-dom";
import { signedInUserId } from "../data/auth";
import { useSignInOffer } from "../data/sign-in-offer";
import { resetPath } from "../features/auth/calls";
import { SignInScreen } from "../features/auth/sign-in-screen";
import { ErrorState, Spinner } from "../ui/states";
import { useStore } from "../ui/store";

export { InvitationScreen as InvitationPage } from "../features/auth/invitation-screen";

export function AuthPage(): ReactElement {
  const userId = useStore(signedInUserId);
  const asked: string | undefined = useLocation().state?.from;
  const isRecovering = useSearchParams()[0].get("method") === "forgot";
  const { data: offer, error, refetch } = useSignInOffer();
  if (userId) return <Navigate to={isRecovering ? resetPath(asked) : (asked ?? "/dashboard")} replace />;
  if (userId === null && offer) return <SignInScreen offer={offer} asked={asked} />;
  return error ? <ErrorState isPage title="Failed to load the sign-in" error={error} onRetry={refetch} /> : <Spinner />;
}
