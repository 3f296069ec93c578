// Showing once more who one is, before a password or a number changes.
import { type ReactElement, useState } from "react";
import { useFormContext } from "react-hook-form";
import type { Me } from "../../../../db/model/people";
import { auth } from "../../data/auth";
import type { Values } from "../../data/pending";
import { useSignInOffer } from "../../data/sign-in-offer";
import { attempt } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { notify } from "../../ui/toast";
import { dataOf } from "./calls";
import { CodeInput, codeIn, TextButton } from "./inputs";

export function ProofInputs({ me }: { me: Me }): ReactElement {
  const hasMail = useSignInOffer().data?.mail;
  const { setValue } = useFormContext();
  const [isMailed, setMailed] = useState(false);
  const mailCode = async (): Promise<void> => {
    await dataOf(auth.reauthenticate());
    setValue("current_password", "");
    setMailed(true);
    notify.success(`We have sent a code to ${me.email}`);
  };
  return (
    <>
      {isMailed && <CodeInput name="nonce" label="Code from the mail" />}
      {!isMailed && me.has_password && (
        <FormInput
          name="current_password"
          label="Current password"
          type="password"
          autoComplete="current-password"
          autoFocus
        />
      )}
      {hasMail && (
        <TextButton onClick={() => attempt(mailCode)}>
          {isMailed ? "Send the code again" : "Confirm with a code by mail"}
        </TextButton>
      )}
      {hasMail === false && !me.has_password && (
        <p className="text-muted">Sign out and in again, then try once more.</p>
      )}
    </>
  );
}

const faults = {
  weak_password: "password",
  same_password: "password",
  current_password_invalid: "current_password",
  reauthentication_not_valid: "nonce",
};

interface Proof {
  /** The server asks for it only of a session that is over a day old. */
  isNeeded: boolean;
  update: (change: { password: string } | { phone: string }, values: Values) => Promise<void>;
}

export function useProof(): Proof {
  const [isNeeded, setNeeded] = useState(false);
  const update: Proof["update"] = async (change, values) => {
    const nonce = codeIn(values.nonce) || undefined;
    const answer = auth.updateUser({
      ...change,
      nonce,
      current_password: String(values.current_password ?? "") || undefined,
    });
    if ((await answer).error?.code === "reauthentication_needed") setNeeded(true);
    await dataOf(answer, faults);
  };
  return { isNeeded, update };
}
