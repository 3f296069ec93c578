import type { ReactElement } from "react";
import { useNavigate, useSearchParams } from "react-router-dom";
import type { Me } from "../../../../db/model/people";
import type { Values } from "../../data/pending";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { notify } from "../../ui/toast";
import { AuthLayout } from "./auth-layout";
import { ownPath } from "./calls";
import { formClass, NewPasswordInput } from "./inputs";
import { ProofInputs, useProof } from "./proof";

export function ResetPasswordScreen({ me }: { me: Me }): ReactElement {
  const next = ownPath(useSearchParams()[0].get("next"));
  const navigate = useNavigate();
  const form = useFieldForm([], { password: "" });
  const proof = useProof();
  const save = async (values: Values): Promise<void> => {
    await proof.update({ password: String(values.password) }, values);
    notify.success("Password changed");
    void navigate(next, { replace: true });
  };
  return (
    <AuthLayout title="Choose a new password" text={`For ${me.email}. Your other devices will be signed out.`}>
      <Form form={form} onSubmit={save} className={formClass}>
        <NewPasswordInput label="New password" autoFocus />
        {proof.isNeeded && <ProofInputs me={me} />}
        <SubmitButton className="mt-1">Save password</SubmitButton>
        <FormProblem />
      </Form>
    </AuthLayout>
  );
}
