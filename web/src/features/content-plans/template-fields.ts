import type { PlanTemplate } from "../../../../db/model/plan-templates";
import { defineRecord, longText, shown, text } from "../../kit/fields";
import { slotText, weekdays } from "./rhythm";

export const templateKind = defineRecord("plan_template", {
  name: text("Name", { isRequired: true }),
  description: longText("Description"),
  slots: shown<PlanTemplate>(
    "Weekly rhythm",
    ({ slots }) => slots.map((slot) => `${weekdays[slot.weekday]} ${slotText(slot)} ${slot.theme}`).join("\n"),
    { isLong: true },
  ),
});
