import type { ReactElement } from "react";
import type { BillingSettings } from "../../../../db/model/billing-settings";
import { faultAt } from "../../data/http";
import type { Values } from "../../data/pending";
import { useSignInOffer } from "../../data/sign-in-offer";
import { FormCheckbox, FormInput } from "../../kit/form/controls";
import { SettingGroup } from "../../ui/settings";
import { SettingsForm } from "./settings-form";

function withDays(values: Values): Values {
  const days = String(values.reminder_days).match(/[^\s,;]+/g) ?? [];
  if (!days.every((day) => /^\d+$/.test(day)) || (values.sends_reminders && !days.length))
    throw faultAt("reminder_days", "Enter numbers of days, such as 3, 14, 30.");
  return { ...values, reminder_days: days.map(Number) };
}

export function ReminderSettings({ settings }: { settings: BillingSettings }): ReactElement {
  const { sends_reminders, reminder_days } = settings;
  const lacksMail = useSignInOffer().data?.mail === false;
  return (
    <SettingGroup
      title="Reminders"
      text="Mailed at 8 in the morning to the client's billing recipients, while something is still due."
    >
      <SettingsForm
        stored={{ sends_reminders, reminder_days }}
        toForm={(stored) => ({ ...stored, reminder_days: (stored.reminder_days as number[]).join(", ") })}
        fromForm={withDays}
        submitLabel="Save reminders"
      >
        <FormCheckbox
          name="sends_reminders"
          label="Send reminders for overdue invoices"
          hint="An invoice that is past one of these days already gets one reminder at once. You can switch them off on an invoice."
        />
        {lacksMail && (
          <p className="text-warning">Mail is not set up, so none can be sent. An admin can do that in Settings.</p>
        )}
        <FormInput name="reminder_days" label="Days after the due date" placeholder="3, 14, 30" className="max-w-60" />
      </SettingsForm>
    </SettingGroup>
  );
}
