import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { entities } from "../../../../db/model/entities";
import type { Member, MemberPatch, OpenWork } from "../../../../db/model/people";
import { refresh, storeRecords } from "../../data/cache";
import { answerOf, get } from "../../data/http";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { valuesOf } from "../../data/writes";
import { WhenLoaded } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { counted } from "../../ui/format";
import { notify } from "../../ui/toast";
import { useMemberAccess } from "./member-access";
import { handOverApi, membersApi, rightsOf } from "./member-fields";
import { RightsFields } from "./rights-fields";

export function ApproveDialog({ member }: { member: Member }): ReactElement {
  const { id, name, email } = member;
  const access = useMemberAccess(id).data;
  const form = useFieldForm([], valuesOf(member, rightsOf("user")));
  const approve = async (values: Values): Promise<void> => {
    storeRecords("member", [
      await answerOf(membersApi[":id"].approve.$post({ param: { id }, json: values as MemberPatch })),
    ]);
    notify.success(`${name} is approved`);
  };
  return (
    <FormDialog title={`Approve ${name}`} submitLabel="Approve member" form={form} onSubmit={approve}>
      <p className="break-words">
        They signed up as <span className="font-medium">{email}</span>.{" "}
        {access && !access.email_confirmed_at && (
          <span className="text-warning">That address is not confirmed, so ask its owner before you approve.</span>
        )}
      </p>
      <RightsFields />
    </FormDialog>
  );
}

export function useOpenWork(id: string): UseQueryResult<OpenWork> {
  return useQuery({
    queryKey: ["task", "open work", id],
    queryFn: ({ signal }) => get<OpenWork>(`/members/${id}/open-work`, {}, signal),
    gcTime: 0,
  });
}

const heldEntities = ["task", "project", "client", "deal", "activity", "post", "procedure_run", "report"] as const;

// Where the server stops counting.
const countedUpTo = 1000;

/** "3 tasks and 1 client", or "" for no work. */
export function describeWork(work: OpenWork): string {
  const parts = heldEntities
    .map((entity) => ({
      ...entities[entity],
      count: work[entities[entity].plural.replace(" ", "_") as keyof OpenWork],
    }))
    .filter(({ count }) => count > 0)
    .map(({ label, plural, count }) => (count < countedUpTo ? "" : "at least ") + counted(count, label, plural));
  return new Intl.ListFormat("en-GB").format(parts);
}

/** For someone who is deactivated already, it only hands over what they left. */
export function DeactivateDialog({ member: { id, name, status } }: { member: Member }): ReactElement {
  const isLeaving = status !== "deactivated";
  const openWork = useOpenWork(id);
  const colleagues = useAllRecords("member", { status: "active" }).data ?? [];
  const successors = Object.fromEntries(
    colleagues.filter((other) => other.id !== id && !other.client_ids).map((other) => [other.id, other.name]),
  );
  const form = useFieldForm([], { hand_over_to_id: "" });
  const deactivate = async (values: Values): Promise<void> => {
    const hand_over_to_id = String(values.hand_over_to_id) || null;
    storeRecords("member", [
      await answerOf(handOverApi[":id"].deactivate.$post({ param: { id }, json: { hand_over_to_id } })),
    ]);
    refresh(...heldEntities);
    notify.success(`${name} is deactivated`, {
      description: hand_over_to_id ? `${successors[hand_over_to_id]} has their open work.` : undefined,
    });
  };
  return (
    <FormDialog
      title={isLeaving ? `Deactivate ${name}?` : `Hand over the work of ${name}`}
      submitLabel={isLeaving ? "Deactivate member" : "Hand over work"}
      form={form}
      onSubmit={deactivate}
    >
      {isLeaving && (
        <p>
          They are signed out at once, and their API tokens stop working. What they did stays, and you can reactivate
          them.
        </p>
      )}
      <WhenLoaded query={openWork} what="their open work">
        {(work) =>
          describeWork(work) ? (
            <FormInput
              name="hand_over_to_id"
              label="Hand open work to"
              options={{ "": "Nobody: leave it with them", ...successors }}
              hint={`They own ${describeWork(work)}.`}
            />
          ) : (
            <p className="text-muted">They own no open work.</p>
          )
        }
      </WhenLoaded>
    </FormDialog>
  );
}
