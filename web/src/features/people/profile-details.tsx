import { type ReactElement, useMemo } from "react";
import { Link } from "react-router-dom";
import type { Me } from "../../../../db/model/people";
import { reloadAccount } from "../../data/account";
import { refresh } from "../../data/cache";
import { request } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { attempt } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { PictureInput } from "../../kit/picture-input";
import { timeZoneNames } from "../../ui/format";
import { SettingGroup } from "../../ui/settings";
import { notify } from "../../ui/toast";
import { TimeOff } from "./time-off";

async function saveMe(values: Values): Promise<void> {
  await request("PATCH", "/me", values);
  await reloadAccount();
  refresh("member");
}

export function ProfileDetails(): ReactElement {
  const me = useMe();
  const { time_zone: usualZone } = me.workspace;
  const form = useFieldForm([], { name: me.name, time_zone: me.time_zone ?? "" });
  const zones = useMemo(
    () => ({ "": `The workspace's (${usualZone.replaceAll("_", " ")})`, ...timeZoneNames(me.time_zone ?? usualZone) }),
    [me.time_zone, usualZone],
  );
  const save = async ({ name, time_zone }: Values): Promise<void> => {
    await saveMe({ name, time_zone: time_zone || null });
    notify.success("Profile saved");
  };
  const setTimeOff = async (time_off: Me["time_off"]): Promise<void> => {
    await saveMe({ time_off });
    notify.undoable("Time off saved", () => attempt(() => saveMe({ time_off: me.time_off })));
  };
  return (
    <>
      <SettingGroup title="About you" text="How your colleagues see you.">
        <PictureInput noun="picture" path="/me/picture" id={me.picture_id} />
        <Form form={form} onSubmit={save} className="grid max-w-sm gap-3">
          <FormInput name="name" label="Name" autoComplete="name" />
          <FormInput
            name="time_zone"
            label="Time zone"
            options={zones}
            hint="Times are shown in it, and your morning digest follows it."
          />
          <FormProblem />
          <SubmitButton className="justify-self-start">Save profile</SubmitButton>
        </Form>
        {!me.has_password && (
          <p className="text-muted">
            You have no password yet.{" "}
            <Link to="?view=security" className="link underline">
              Set one
            </Link>
          </p>
        )}
      </SettingGroup>
      <SettingGroup title="Time off" text="Everyone can see these days, and your workload leaves them out.">
        <TimeOff periods={me.time_off} onChange={setTimeOff} />
      </SettingGroup>
    </>
  );
}
