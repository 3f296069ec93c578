import type { ReactElement } from "react";
import { useAccount } from "../data/account";
import { signedInUserId } from "../data/auth";
import { DeadEnd } from "../features/auth/confirm-screen";
import { ResetPasswordScreen } from "../features/auth/reset-password-screen";
import ThresholdScreen from "../features/auth/threshold-screen";
import { WhenLoaded } from "../kit/action";
import { Spinner } from "../ui/states";
import { useStore } from "../ui/store";

export { ConfirmScreen as ConfirmPage } from "../features/auth/confirm-screen";

/** A link by mail is no way around the second factor. */
function Recovery(): ReactElement {
  const account = useAccount();
  return (
    <WhenLoaded query={account} what="your account">
      {(me) =>
        me.mfa_step === "verify" ? (
          <ThresholdScreen me={me} onPassed={account.refetch} />
        ) : (
          <ResetPasswordScreen me={me} />
        )
      }
    </WhenLoaded>
  );
}

export function ResetPasswordPage(): ReactElement {
  const userId = useStore(signedInUserId);
  if (userId === undefined) return <Spinner />;
  if (userId) return <Recovery key={userId} />;
  return (
    <DeadEnd
      title="Reset your password"
      text="This page opens from a reset link. Ask for one first."
      to="/auth?method=forgot"
    />
  );
}
