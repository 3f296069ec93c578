import { Copy } from "lucide-react";
import type { ReactElement } from "react";
import type { Invitation, InvitedMember } from "../../../../db/model/people";
import { refresh } from "../../data/cache";
import { answerOf } from "../../data/http";
import { useMe } from "../../data/me";
import { defineFields, fieldsOf, text } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { Button } from "../../ui/button";
import { copyText } from "../../ui/clipboard";
import { Dialog, DialogBody, DialogFooter, openDialog, useCloseDialog } from "../../ui/dialog";
import { Labelled } from "../../ui/labelled";
import { memberKind, membersApi } from "./member-fields";

function InviteLinkDialog({ member }: { member: InvitedMember }): ReactElement {
  return (
    <Dialog title={`Send this link to ${member.email}`}>
      <DialogBody>
        <Labelled
          label="Invitation link"
          hint="It works once, for 7 days, and is shown only now. Whoever opens it joins under this address."
        >
          {(control) => (
            <input
              {...control}
              readOnly
              value={member.invite_url}
              onFocus={({ target }) => target.select()}
              className="input"
            />
          )}
        </Labelled>
      </DialogBody>
      <DialogFooter>
        <Button onPress={useCloseDialog()}>Done</Button>
        <Button variant="primary" icon={Copy} autoFocus onPress={() => copyText(member.invite_url, "Link copied")}>
          Copy link
        </Button>
      </DialogFooter>
    </Dialog>
  );
}

export async function invite(json: Invitation): Promise<void> {
  const member = await answerOf(membersApi.index.$post({ json }));
  refresh("member");
  void openDialog(<InviteLinkDialog member={member} />);
}

const address = defineFields({ email: text("Email", { isRequired: true, inputMode: "email" }) });

export function InviteDialog(): ReactElement {
  const fields = [...address, ...fieldsOf(memberKind, useMe(), ["role", "team"])];
  const form = useFieldForm(fields, { role: "user" });
  return (
    <FormDialog
      title="Invite a member"
      submitLabel="Make invitation link"
      form={form}
      onSubmit={(values) => invite(values as Invitation)}
    >
      <FormFields fields={fields} />
      <p className="text-muted text-xs">
        Users work on clients, projects and tasks. Managers also onboard clients and edit services. Admins also manage
        members and settings.
      </p>
    </FormDialog>
  );
}
