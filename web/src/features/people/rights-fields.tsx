import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import type { Role } from "../../../../db/model/vocabulary";
import { useMe } from "../../data/me";
import { type Field, fieldsOf } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { memberKind, rightsOf } from "./member-fields";

const roleNotes: Record<Role, string> = {
  user: "Users work on clients, projects and tasks.",
  manager: "Managers also onboard clients, edit services and delete what others made.",
  admin: "Admins can do everything, and manage members and settings.",
};

/** Role, team and clients, in a form. */
export function RightsFields({ first = [] }: { first?: Field[] }): ReactElement {
  const role: Role = useWatch({ name: "role" });
  const fields = fieldsOf(memberKind, useMe(), rightsOf(role));
  const withNote = fields.map((field) => (field.name === "role" ? { ...field, hint: roleNotes[role] } : field));
  return (
    <>
      {[...first, ...withNote].map((field) => (
        <FormFields key={field.name} fields={[field]} />
      ))}
    </>
  );
}
