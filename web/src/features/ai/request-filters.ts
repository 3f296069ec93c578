import { aiErrors, aiRequestStatuses, aiTools, replySources } from "../../../../db/model/ai-vocabulary";
import { choice, day, defineFields, relation } from "../../kit/fields";

export const requestFilters = defineFields({
  tool: choice("Tool", aiTools),
  client_id: relation("Client", "client", { isRequired: true }),
  status: choice("Status", aiRequestStatuses),
  user_id: relation("By", "member", { isRequired: true }),
  source: choice("Source", replySources),
  error_code: choice("Error", aiErrors),
  day: day("Day", { isRequired: true }),
});
