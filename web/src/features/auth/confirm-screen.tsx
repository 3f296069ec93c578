import { isAuthApiError } from "@supabase/auth-js";
import { type ReactElement, useState } from "react";
import { Link, useNavigate, useSearchParams } from "react-router-dom";
import { auth, notifySignedIn } from "../../data/auth";
import { ActionButton } from "../../kit/action";
import { buttonClass } from "../../ui/button";
import { notify } from "../../ui/toast";
import { AuthLayout } from "./auth-layout";
import { dataOf, ownPath } from "./calls";

const links = {
  signup: { title: "Confirm your address", action: "Confirm address", anew: "/auth" },
  magiclink: { title: "Sign in", action: "Sign in", anew: "/auth?method=mail" },
  recovery: { title: "Reset your password", action: "Choose a new password", anew: "/auth?method=forgot" },
  email_change: { title: "Change your address", action: "Confirm change", anew: "/profile?view=security" },
};

export function DeadEnd({ title, text, to }: { title: string; text: string; to: string }): ReactElement {
  return (
    <AuthLayout title={title} text={text}>
      <Link to={to} className={buttonClass("primary")}>
        Continue to Revel
      </Link>
    </AuthLayout>
  );
}

/** A click uses the link, so that a mail scanner which opens it does not. */
export function ConfirmScreen(): ReactElement {
  const [url] = useSearchParams();
  const navigate = useNavigate();
  const [ending, setEnding] = useState<{ title: string; text: string }>();
  const type = (Object.keys(links) as (keyof typeof links)[]).find((name) => name === url.get("type"));
  const token_hash = url.get("token_hash");
  if (!type || !token_hash)
    return (
      <DeadEnd title="This link is incomplete" text="Copy all of it from the mail, or ask for a new one." to="/auth" />
    );
  const { title, action, anew } = links[type];
  if (ending) return <DeadEnd {...ending} to={anew} />;

  const follow = async (): Promise<void> => {
    try {
      const { session } = await dataOf(auth.verifyOtp({ type, token_hash }));
      if (!session)
        return setEnding({ title: "One more step", text: "Now use the link that we sent to your other address." });
    } catch (error) {
      if (!isAuthApiError(error) || error.status === 429) throw error;
      return setEnding({ title: "This link does not work", text: error.message });
    }
    if (type === "email_change") notify.success("Email changed");
    else notifySignedIn();
    const target = ownPath(url.get("redirect_to"));
    void navigate(type === "recovery" && !target.startsWith("/reset-password") ? "/reset-password" : target, {
      replace: true,
    });
  };
  return (
    <AuthLayout title={title} text="This link works once. Go on only if you asked for it.">
      <ActionButton variant="primary" autoFocus action={follow}>
        {action}
      </ActionButton>
    </AuthLayout>
  );
}
