import { sharings } from "../../../../db/model/custom-report-words";
import type { CustomReport } from "../../../../db/model/custom-reports";
import { entities } from "../../../../db/model/entities";
import { refresh } from "../../data/cache";
import { request } from "../../data/http";
import { attempt } from "../../kit/action";
import { choice, defineRecord, shown, text } from "../../kit/fields";
import { notify } from "../../ui/toast";
import { periodText, titleOf } from "./definition";

export const figuresPath = "/figures/custom";

export const customReportKind = defineRecord("custom_report", {
  name: text("Name", { isRequired: true }),
  description: text("Description"),
  sharing: choice("Audience", sharings),
  definition: (name) => ({
    ...shown<CustomReport>("Definition", ({ definition }) => titleOf(definition))(name),
    describeChange: (_before, after) => {
      const { definition } = after as CustomReport;
      return [`saved it as: ${titleOf(definition)}. ${periodText(definition)}`];
    },
  }),
});

export function setPinned({ id }: CustomReport, isPinned: boolean): Promise<void> {
  return attempt(async () => {
    await request(isPinned ? "PUT" : "DELETE", `${entities.custom_report.path}/${id}/pin`);
    refresh("custom_report");
    notify.success(isPinned ? "Pinned to your dashboard" : "Taken off your dashboard");
  });
}
