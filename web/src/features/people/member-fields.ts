import type { Member } from "../../../../db/model/people";
import { memberStatuses, roles, teams } from "../../../../db/model/vocabulary";
import type { handOverRoutes } from "../../../../worker/flows/hand-over";
import type { memberRoutes } from "../../../../worker/people/routes";
import { clientOf } from "../../data/http";
import { choice, defineRecord, moment, shown, text } from "../../kit/fields";

export const membersApi = clientOf<typeof memberRoutes>("/members");
export const handOverApi = clientOf<typeof handOverRoutes>("/members");

export const memberKind = defineRecord("member", {
  name: text("Name", { isSortable: true }),
  email: shown<Member>("Email", ({ email }) => email, { width: 260 }),
  role: choice("Role", roles),
  team: choice("Team", teams, { noneLabel: "No team" }),
  status: choice("Status", memberStatuses, { isReadOnly: true, width: 140 }),
  created_at: moment("Added", { isSortable: true }),
});
