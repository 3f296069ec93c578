// What stands between a session and the workspace.
import type { Factor } from "@supabase/auth-js";
import { type ReactElement, useState } from "react";
import type { Me } from "../../../../db/model/people";
import { auth, signOut } from "../../data/auth";
import type { Values } from "../../data/pending";
import { WhenLoaded } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { Button } from "../../ui/button";
import { notify } from "../../ui/toast";
import { AuthLayout } from "./auth-layout";
import { authenticatorsOf, useAuthUser } from "./auth-user";
import { dataOf } from "./calls";
import { Enrollment } from "./enrollment";
import { CodeInput, codeIn, formClass, TextButton } from "./inputs";

function FactorForm({ factors, onPassed }: { factors: Factor[]; onPassed: () => unknown }): ReactElement {
  const [hasApp, setHasApp] = useState(true);
  const form = useFieldForm([], { factor_id: factors[0]?.id, code: "" });
  const verify = async (values: Values): Promise<void> => {
    const code = codeIn(values.code);
    const answer = hasApp
      ? auth.mfa.challengeAndVerify({ factorId: String(values.factor_id), code })
      : auth.mfa.recoveryCodes.verify({ code });
    await dataOf(answer, { mfa_verification_failed: "code" });
    if (!hasApp)
      notify.success("Recovery code used", { description: "If your app is lost, replace it in your profile." });
    await onPassed();
  };
  const swap = (): void => {
    form.state.reset();
    setHasApp(!hasApp);
  };
  const names = Object.fromEntries(factors.map(({ id, friendly_name }) => [id, friendly_name || "Authenticator app"]));
  return (
    <Form form={form} onSubmit={verify} className={formClass}>
      {hasApp && factors.length > 1 && <FormInput name="factor_id" label="App" options={names} />}
      {hasApp ? (
        <CodeInput />
      ) : (
        <FormInput
          name="code"
          label="Recovery code"
          autoFocus
          hint="Without one, ask an admin to reset your second factor."
        />
      )}
      <SubmitButton className="mt-1">Verify code</SubmitButton>
      <FormProblem />
      <TextButton onClick={swap}>{hasApp ? "Use a recovery code" : "Use my authenticator app"}</TextButton>
    </Form>
  );
}

function SecondFactor({ onPassed }: { onPassed: () => unknown }): ReactElement {
  return (
    <WhenLoaded query={useAuthUser()} what="your account">
      {(user) => <FactorForm factors={authenticatorsOf(user)} onPassed={onPassed} />}
    </WhenLoaded>
  );
}

/** It begins on a click: each new QR code voids the last, and all of a person's tabs come here at once. */
function RequiredEnrollment({ onDone }: { onDone: () => unknown }): ReactElement {
  const [hasBegun, setBegun] = useState(false);
  if (hasBegun) return <Enrollment onDone={onDone} />;
  return (
    <Button variant="primary" autoFocus onPress={() => setBegun(true)}>
      Add authenticator app
    </Button>
  );
}

export default function ThresholdScreen({ me, onPassed }: { me: Me; onPassed: () => unknown }): ReactElement {
  const { title, text, step } = {
    verify: {
      title: "Enter your code",
      text: `${me.email} is protected by an authenticator app.`,
      step: <SecondFactor onPassed={onPassed} />,
    },
    enroll: {
      title: "Set up a second factor",
      text: "Your agency asks everyone to sign in with an authenticator app.",
      step: <RequiredEnrollment onDone={onPassed} />,
    },
    wait: {
      title: "Waiting for approval",
      text: `An admin has yet to approve ${me.email}. This page lets you in as soon as they have.`,
      step: null,
    },
  }[me.mfa_step ?? "wait"];
  return (
    <AuthLayout title={title} text={text}>
      {step}
      <Button variant={step ? "quiet" : "secondary"} onPress={signOut}>
        Sign out
      </Button>
    </AuthLayout>
  );
}
