import { aiErrors, aiRequestStatuses, aiTools, replySources } from "../../../../db/model/ai-vocabulary";
import { choice, day, defineFields, type RecordKind, relation } from "../../kit/fields";

/** What the history is filtered by. A request has the rights of its client. */
export const requestFilters: RecordKind = {
  entity: "client",
  fields: defineFields({
    tool: choice("Tool", aiTools),
    client_id: relation("Client", "client"),
    status: choice("Status", aiRequestStatuses),
    user_id: relation("Member", "member"),
    source: choice("Source", replySources),
    error_code: choice("Error", aiErrors),
    day: day("Day", { isFilterable: true }),
  }),
};
