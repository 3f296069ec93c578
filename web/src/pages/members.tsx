import { Users } from "lucide-react";
import type { ReactElement } from "react";
import { InviteDialog } from "../features/people/invite-dialog";
import { MemberActions, WaitingNote } from "../features/people/member-actions";
import { memberKind } from "../features/people/member-fields";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";
import { Peek } from "../kit/record/peek";
import { Properties } from "../kit/record/properties";
import { Table } from "../kit/table/table";
import { openDialog } from "../ui/dialog";
import { EmptyState } from "../ui/states";

export function MembersPage(): ReactElement {
  const members = useCollection(memberKind, { defaults: { sort: "name" } });
  return (
    <Page
      title="Members"
      actions={<CreateButton entity="member" label="Invite member" onPress={() => openDialog(<InviteDialog />)} />}
    >
      <ViewBar of={members}>
        <DisplayMenu of={members} />
      </ViewBar>
      <Table
        of={members}
        columns={["name", "role", "email", "team", "status", "created_at"]}
        Trailing={WaitingNote}
        empty={<EmptyState icon={Users} title="No members" />}
      />
      <Peek kind={memberKind} actions={(member) => <MemberActions member={member} />}>
        {(member) => (
          <Properties kind={memberKind} record={member} names={["email", "role", "team", "status", "created_at"]} />
        )}
      </Peek>
    </Page>
  );
}
