import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { ToggleButton } from "react-aria-components";
import type { Client } from "../../../../db/model/clients";
import { momentAt } from "../../../../db/model/clock-times";
import { isDay } from "../../../../db/model/days";
import { usualTime } from "../../../../db/model/publishing";
import { type Channel, channels, valuesOf } from "../../../../db/model/vocabulary";
import { queryClient } from "../../data/cache";
import { faultAt, get } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { fieldsOf, type RecordKind } from "../../kit/fields";
import { FormFields, FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog, useCreate } from "../../kit/form/form-dialog";
import { buttonClass } from "../../ui/button";
import { ChannelMark } from "./channel-mark";
import { zoneName } from "./publish-time";

function ChannelChoice({
  chosen,
  onChange,
}: {
  chosen: Channel[];
  onChange: (chosen: Channel[]) => void;
}): ReactElement {
  return (
    <fieldset className="flex flex-wrap gap-1.5">
      <legend className="mb-1 font-medium text-xs">Channels</legend>
      {valuesOf(channels).map((channel) => (
        <ToggleButton
          key={channel}
          isSelected={chosen.includes(channel)}
          onChange={(isOn) => onChange(isOn ? [...chosen, channel] : chosen.filter((other) => other !== channel))}
          className={`${buttonClass()} px-2 data-selected:border-accent data-selected:bg-accent-soft data-selected:text-accent`}
        >
          <ChannelMark channel={channel} />
          {channels[channel]}
        </ToggleButton>
      ))}
    </fieldset>
  );
}

function clientQuery(id: unknown): { queryKey: unknown[]; queryFn: () => Promise<Client> } {
  return { queryKey: ["client", "zone", id], queryFn: () => get<Client>(`/clients/${id}`) };
}

export default function NewPostDialog({
  kind,
  inherited: { channel, ...inherited },
}: {
  kind: RecordKind;
  inherited: Values;
}): ReactElement {
  const me = useMe();
  const fields = fieldsOf(kind, me, ["client_id", "format", "theme"]);
  const initial = { format: "post", caption: "", day: "", time: usualTime, chosen: [channel ?? "instagram"] };
  const form = useFieldForm(fields, { ...initial, ...inherited });
  const [clientId, chosen] = form.state.watch(["client_id", "chosen"]);
  const client = useQuery({ ...clientQuery(clientId), enabled: Boolean(clientId) }).data;
  const zoneOf = ({ time_zone }: Client): string => time_zone ?? me.workspace.time_zone;
  const create = useCreate("post");

  const submit = async ({ day, time, chosen, ...values }: Values): Promise<unknown> => {
    const [first, ...others] = chosen as Channel[];
    if (!first) throw faultAt("channel", "Choose a channel.");
    if (day && !isDay(String(day))) throw faultAt("day", "Enter a date.");
    const zone = zoneOf(await queryClient.fetchQuery(clientQuery(values.client_id)));
    return create({
      ...values,
      channel: first,
      other_channels: others.map((other) => ({ channel: other })),
      ...(Boolean(day) && { publish_at: momentAt(String(day), String(time || usualTime), zone) }),
    });
  };
  return (
    <FormDialog title="New post" submitLabel="Create post" form={form} onSubmit={submit}>
      <FormFields fields={fields} />
      <ChannelChoice
        chosen={chosen as Channel[]}
        onChange={(value) => form.state.setValue("chosen", value, { shouldDirty: true })}
      />
      <div className="grid grid-cols-2 gap-3">
        <FormInput name="day" label="Date" type="date" />
        <FormInput
          name="time"
          label="Time"
          type="time"
          hint={client ? zoneName(zoneOf(client)) : "The client's time"}
        />
      </div>
      <FormInput name="caption" label="Caption" isMultiline placeholder="Write it now, or leave the post as a slot" />
    </FormDialog>
  );
}
