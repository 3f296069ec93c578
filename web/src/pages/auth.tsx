import type { ReactElement } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { signedInUserId } from "../data/auth";
import { SignInScreen } from "../features/auth/sign-in-screen";
import { Spinner } from "../ui/states";
import { useStore } from "../ui/store";

export { InvitationScreen as InvitationPage } from "../features/auth/invitation-screen";

export function AuthPage(): ReactElement {
  const userId = useStore(signedInUserId);
  const asked: { from?: string } | null = useLocation().state;
  if (userId === undefined) return <Spinner />;
  return userId ? <Navigate to={asked?.from ?? "/dashboard"} replace /> : <SignInScreen />;
}
