import { type ReactElement, useRef } from "react";
import { Link, useNavigate, useSearchParams } from "react-router-dom";
import { auth, notifySignedIn } from "../../data/auth";
import { faultAt } from "../../data/http";
import type { Values } from "../../data/pending";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { AuthLayout } from "./auth-layout";
import { dataOf } from "./calls";
import { formClass, minPasswordLength, NewPasswordInput } from "./inputs";

/** The link is used up by the form, not by opening it, so a preview in a chat or a mail scanner does it no harm. */
export function InvitationScreen(): ReactElement {
  const token_hash = useSearchParams()[0].get("token_hash") ?? "";
  const navigate = useNavigate();
  const form = useFieldForm([], { name: "", password: "" });
  const isAccepted = useRef(false);

  const join = async (values: Values): Promise<void> => {
    const [name, password] = [String(values.name).trim(), String(values.password)];
    // Checked here, so that a slip does not use up the link.
    if (!name) throw faultAt("name", "Enter your name.");
    if (password.length < minPasswordLength) throw faultAt("password", `Use at least ${minPasswordLength} characters.`);
    if (!isAccepted.current) await dataOf(auth.verifyOtp({ type: "invite", token_hash }));
    isAccepted.current = true;
    await dataOf(auth.updateUser({ password, data: { name } }));
    notifySignedIn();
    void navigate("/dashboard", { replace: true });
  };

  return (
    <AuthLayout title="Join your team" text="You have been invited to Revel. Choose how you will sign in from now on.">
      <Form form={form} onSubmit={join} className={formClass}>
        <FormInput name="name" label="Your name" autoComplete="name" autoFocus />
        <NewPasswordInput />
        <SubmitButton className="mt-1">Join workspace</SubmitButton>
        <FormProblem />
      </Form>
      <p className="text-muted">
        Joined already?{" "}
        <Link to="/auth" className="link font-medium">
          Sign in
        </Link>
      </p>
    </AuthLayout>
  );
}
