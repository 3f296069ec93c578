import { Users } from "lucide-react";
import type { ReactElement } from "react";
import { InviteDialog } from "../features/people/invite-dialog";
import { MemberNote } from "../features/people/member-actions";
import { memberKind } from "../features/people/member-fields";
import { MemberPeek } from "../features/people/member-peek";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";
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
        columns={["name", "role", "status", "email", "team", "weekly_hours"]}
        Trailing={MemberNote}
        empty={<EmptyState icon={Users} title="No members" />}
      />
      <MemberPeek />
    </Page>
  );
}
