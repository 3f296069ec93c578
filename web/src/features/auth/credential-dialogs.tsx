import type { User } from "@supabase/auth-js";
import { type ReactElement, useRef } from "react";
import { reloadAccount } from "../../data/account";
import { auth } from "../../data/auth";
import { faultAt } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { attempt } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { openDialog } from "../../ui/dialog";
import { notify } from "../../ui/toast";
import { dataOf } from "./calls";
import { CodeInput, codeIn, NewPasswordInput, PhoneInput, TextButton } from "./inputs";
import { ProofInputs, useProof } from "./proof";

export const securityPage = `${location.origin}/profile?view=security`;

function SendAgain({ send }: { send: () => Promise<unknown> }): ReactElement {
  return (
    <TextButton onClick={() => attempt(() => send().then(() => notify.success("Sent again")))}>Send again</TextButton>
  );
}

export function PasswordDialog(): ReactElement {
  const me = useMe();
  const form = useFieldForm([], { password: "", current_password: "", nonce: "" });
  const proof = useProof();
  const save = async (values: Values): Promise<void> => {
    await proof.update({ password: String(values.password) }, values);
    notify.success("Password changed");
  };
  return (
    <FormDialog
      title={me.has_password ? "Change password" : "Set a password"}
      submitLabel="Save password"
      form={form}
      onSubmit={save}
    >
      <NewPasswordInput label="New password" autoFocus />
      {proof.isNeeded && <ProofInputs me={me} />}
      <p className="text-muted text-xs">Your other devices will be signed out.</p>
    </FormDialog>
  );
}

export function EmailDialog(): ReactElement {
  const me = useMe();
  const form = useFieldForm([], { email: "" });
  const save = async (values: Values): Promise<void> => {
    const email = String(values.email).trim().toLowerCase();
    if (!email || email === me.email) throw faultAt("email", "Enter the address that you want to change to.");
    await dataOf(auth.updateUser({ email }, { emailRedirectTo: securityPage }), { validation_failed: "email" });
    notify.success("Check your email for the confirmation link!");
  };
  return (
    <FormDialog title="Change email" submitLabel="Send confirmations" form={form} onSubmit={save}>
      <FormInput
        name="email"
        label="New email"
        type="email"
        autoFocus
        hint={`We write to both it and ${me.email}. The change holds once you have confirmed both mails.`}
      />
    </FormDialog>
  );
}

export function EmailCodesDialog({ user: { email = "", new_email = "" } }: { user: User }): ReactElement {
  const form = useFieldForm([], { present: "", wanted: "" });
  // A code that has counted is used up, and must not be sent again beside the other one.
  const spent = useRef(new Set<string>());
  const verify = async (values: Values): Promise<void> => {
    for (const [field, address] of Object.entries({ present: email, wanted: new_email })) {
      const token = codeIn(values[field]);
      if (!token || spent.current.has(field + token)) continue;
      const { session } = await dataOf(auth.verifyOtp({ type: "email_change", email: address, token }), {
        otp_expired: field,
      });
      if (session) return notify.success("Email changed");
      spent.current.add(field + token);
    }
    throw faultAt(codeIn(values.present) ? "wanted" : "present", "Enter this code, or open its link.");
  };
  return (
    <FormDialog title="Confirm your new email" submitLabel="Verify codes" form={form} onSubmit={verify}>
      <CodeInput name="present" label={`Code sent to ${email}`} />
      <CodeInput name="wanted" label={`Code sent to ${new_email}`} autoFocus={false} />
      <p className="text-muted text-xs">Leave out a code whose link you have used.</p>
      <SendAgain
        send={() => dataOf(auth.resend({ type: "email_change", email, options: { emailRedirectTo: securityPage } }))}
      />
    </FormDialog>
  );
}

export function PhoneCodeDialog({ phone }: { phone: string }): ReactElement {
  const form = useFieldForm([], { code: "" });
  const verify = async ({ code }: Values): Promise<void> => {
    await dataOf(auth.verifyOtp({ type: "phone_change", phone, token: codeIn(code) }), { otp_expired: "code" });
    await reloadAccount();
    notify.success("Phone number saved");
  };
  return (
    <FormDialog title="Confirm your number" submitLabel="Verify code" form={form} onSubmit={verify}>
      <CodeInput label={`Code sent to +${phone}`} />
      <SendAgain send={() => dataOf(auth.resend({ type: "phone_change", phone }))} />
    </FormDialog>
  );
}

export function PhoneDialog({ user }: { user: User }): ReactElement {
  const me = useMe();
  const form = useFieldForm([], { phone: "", current_password: "", nonce: "" });
  const proof = useProof();
  const save = async (values: Values): Promise<void> => {
    const phone = String(values.phone).replace(/\D/g, "");
    if (!phone || phone === user.phone) throw faultAt("phone", "Enter the number that you want to use.");
    await proof.update({ phone }, values);
    void openDialog(<PhoneCodeDialog phone={phone} />);
  };
  return (
    <FormDialog
      title={user.phone ? "Change phone number" : "Add a phone number"}
      submitLabel="Send code"
      form={form}
      onSubmit={save}
    >
      <PhoneInput />
      {proof.isNeeded && <ProofInputs me={me} />}
    </FormDialog>
  );
}
