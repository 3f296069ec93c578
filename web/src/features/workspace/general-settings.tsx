import { type ReactElement, useMemo } from "react";
import { useWatch } from "react-hook-form";
import { Link } from "react-router-dom";
import { formatMoney } from "../../../../db/model/money";
import { useMe } from "../../data/me";
import { FormInput } from "../../kit/form/controls";
import { PictureInput } from "../../kit/picture-input";
import { SettingGroup } from "../../ui/settings";
import { localeNames } from "./workspace-fields";
import { WorkspaceForm } from "./workspace-form";

const weekdays = { 0: "Sunday", 1: "Monday", 2: "Tuesday", 3: "Wednesday", 4: "Thursday", 5: "Friday", 6: "Saturday" };

function FormatInputs(): ReactElement {
  const { locale: saved, today } = useMe().workspace;
  const [locale, currency]: string[] = useWatch({ name: ["locale", "currency"] });
  const day = new Date(today).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
  return (
    <>
      <FormInput
        name="locale"
        label="Dates and numbers"
        options={useMemo(() => localeNames(saved), [saved])}
        hint={`Written as ${day} and ${formatMoney(1_234_550, currency ?? "USD", locale)}.`}
      />
      <FormInput name="week_start" label="The week starts on" options={weekdays} />
    </>
  );
}

export function GeneralSettings(): ReactElement {
  return (
    <>
      <SettingGroup title="Agency" text="These hold for everyone in the workspace.">
        <WorkspaceForm className="grid max-w-sm gap-3">
          <FormatInputs />
        </WorkspaceForm>
      </SettingGroup>
      <SettingGroup
        title="Logo"
        text="It shows in the sidebar, on what clients get, and on the sign-in page, where anyone can see it."
      >
        <PictureInput noun="logo" path="/workspace/logo" id={useMe().workspace.logo_id} />
      </SettingGroup>
      <SettingGroup title="Billing" text="Your address, taxes, invoice numbers and how to pay.">
        <Link to="/finance/settings" className="link self-start">
          Open the billing settings
        </Link>
      </SettingGroup>
    </>
  );
}
