import type { ReactElement } from "react";
import type { Invitation } from "../../../../db/model/people";
import { refresh } from "../../data/cache";
import { answerOf } from "../../data/http";
import { useSignInOffer } from "../../data/sign-in-offer";
import { defineFields, text } from "../../kit/fields";
import { FormCheckbox } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { ShownOnceDialog } from "../../ui/copyable";
import { openDialog } from "../../ui/dialog";
import { membersApi } from "./member-fields";
import { RightsFields } from "./rights-fields";

export async function invite(json: Invitation): Promise<void> {
  const { email, mailed, invite_url } = await answerOf(membersApi.index.$post({ json }));
  refresh("member");
  void openDialog(
    <ShownOnceDialog
      title={mailed ? `Invitation sent to ${email}` : `Send this link to ${email}`}
      label="Invitation link"
      value={invite_url}
      hint="It works once, for 7 days, and is shown only now. Whoever opens it joins under this address."
    />,
  );
}

const address = defineFields({ email: text("Email", { isRequired: true, inputMode: "email" }) });

export function InviteDialog(): ReactElement {
  const hasMail = useSignInOffer().data?.mail;
  const form = useFieldForm(address, { role: "user", send_mail: true });
  return (
    <FormDialog
      title="Invite a member"
      submitLabel={hasMail && form.state.watch("send_mail") ? "Send invitation" : "Make invitation link"}
      form={form}
      onSubmit={(values) => invite(values as Invitation)}
    >
      <RightsFields first={address} />
      {hasMail && <FormCheckbox name="send_mail" label="Send it by mail" hint="You get a link to copy either way." />}
    </FormDialog>
  );
}
