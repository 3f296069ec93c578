import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { auth } from "../../data/auth";
import type { Values } from "../../data/pending";
import { FormInput } from "../../kit/form/controls";
import { Form, SubmitButton, useFieldForm } from "../../kit/form/form";
import { Spinner } from "../../ui/states";
import { notify } from "../../ui/toast";
import { AuthLayout } from "./auth-layout";

const modes = {
  signIn: { title: "Sign in", text: "Welcome back.", submit: "Sign in", other: "New here?", otherAction: "Sign up" },
  signUp: {
    title: "Sign up",
    text: "An admin lets you in once you have an account.",
    submit: "Create account",
    other: "Have an account?",
    otherAction: "Sign in",
  },
  found: {
    title: "Set up Revel",
    text: "The first account becomes the admin of this workspace.",
    submit: "Create account",
    other: "Have an account?",
    otherAction: "Sign in",
  },
};

export function SignInScreen(): ReactElement {
  const settings = useQuery({
    queryKey: ["auth settings"],
    queryFn: async (): Promise<{ has_workspace?: boolean }> => (await fetch("/auth/v1/settings")).json(),
    gcTime: 0,
  });
  const isUnclaimed = settings.data?.has_workspace === false;
  const [wantsAccount, setWantsAccount] = useState<boolean>();
  const isSigningUp = wantsAccount ?? isUnclaimed;
  const mode = modes[isSigningUp ? (isUnclaimed ? "found" : "signUp") : "signIn"];
  const form = useFieldForm([], { name: "", email: "", password: "" });

  const submit = async ({ name, email, password }: Values): Promise<void> => {
    const credentials = { email: String(email), password: String(password) };
    const { data, error } = isSigningUp
      ? await auth.signUp({ ...credentials, options: { data: { name }, emailRedirectTo: `${location.origin}/` } })
      : await auth.signInWithPassword(credentials);
    if (error) notify.error(error.message);
    else notify.success(data.session ? "Successfully signed in!" : "Check your email for the confirmation link!");
  };

  if (settings.isPending) return <Spinner />;
  return (
    <AuthLayout title={mode.title} text={mode.text}>
      <Form form={form} onSubmit={submit} className="flex flex-col gap-3">
        {isSigningUp && <FormInput name="name" label="Your name" autoComplete="name" />}
        <FormInput name="email" label="Email" type="email" autoComplete="email" />
        <FormInput
          name="password"
          label="Password"
          type="password"
          autoComplete={isSigningUp ? "new-password" : "current-password"}
        />
        <SubmitButton className="mt-1">{mode.submit}</SubmitButton>
      </Form>
      <p className="text-muted">
        {mode.other}{" "}
        <button type="button" className="link font-medium" onClick={() => setWantsAccount(!isSigningUp)}>
          {mode.otherAction}
        </button>
      </p>
    </AuthLayout>
  );
}
