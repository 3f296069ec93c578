import { type ReactElement, useRef } from "react";
import { useNavigate, useSearchParams } from "react-router-dom";
import { auth } from "../../data/auth";
import type { Values } from "../../data/pending";
import { FormInput } from "../../kit/form/controls";
import { Form, SubmitButton, useFieldForm } from "../../kit/form/form";
import { notify } from "../../ui/toast";
import { AuthLayout } from "./auth-layout";

/** The link is used up by the form, not by opening it, so a preview in a chat or a mail scanner does it no harm. */
export function InvitationScreen(): ReactElement {
  const token_hash = useSearchParams()[0].get("token_hash") ?? "";
  const navigate = useNavigate();
  const form = useFieldForm([], { name: "", password: "" });
  const isAccepted = useRef(false);

  const join = async ({ name, password }: Values): Promise<void> => {
    const accepted = isAccepted.current ? undefined : await auth.verifyOtp({ type: "invite", token_hash });
    if (accepted?.error) return notify.error(accepted.error.message);
    isAccepted.current = true;
    const { error } = await auth.updateUser({ password: String(password), data: { name } });
    if (error) return notify.error(error.message);
    notify.success("Successfully signed in!");
    void navigate("/dashboard", { replace: true });
  };

  return (
    <AuthLayout title="Join your team" text="You have been invited to Revel. Choose how you will sign in from now on.">
      <Form form={form} onSubmit={join} className="flex flex-col gap-3">
        <FormInput name="name" label="Your name" autoComplete="name" />
        <FormInput
          name="password"
          label="Password"
          type="password"
          autoComplete="new-password"
          hint="At least 6 characters."
        />
        <SubmitButton className="mt-1">Join workspace</SubmitButton>
      </Form>
    </AuthLayout>
  );
}
