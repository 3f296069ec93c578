import { Fragment, type ReactElement } from "react";
import type { ChannelLimit, ChannelLimits } from "../../../../db/model/channel-limits";
import { hasTitle, usualChannelLimits } from "../../../../db/model/channel-rules";
import { channels, valuesOf } from "../../../../db/model/vocabulary";
import { queryClient } from "../../data/cache";
import { request } from "../../data/http";
import type { Values } from "../../data/pending";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { Button } from "../../ui/button";
import { notify } from "../../ui/toast";
import { ChannelMark } from "./channel-mark";
import { limitsKey } from "./use-channel-limits";

const columns: Record<keyof ChannelLimit, string> = {
  caption: "Caption",
  hashtags: "Hashtags",
  media: "Media",
  title: "Title",
};

/** An empty input is NaN, which travels as null: no limit. */
async function saveLimits(values: Values): Promise<void> {
  queryClient.setQueryData(limitsKey, await request<ChannelLimits>("PATCH", "/channel-limits", values));
  notify.success("Channel limits saved");
}

export default function LimitsDialog({ limits }: { limits: ChannelLimits }): ReactElement {
  const form = useFieldForm([], limits);
  return (
    <FormDialog title="Channel limits" width="medium" submitLabel="Save limits" form={form} onSubmit={saveLimits}>
      <p className="text-muted">
        Networks change their limits, and some accounts have higher ones. These hold for every client. X weighs its
        characters, and YouTube counts its description in bytes.
      </p>
      <div className="grid grid-cols-4 items-start gap-2 md:grid-cols-5">
        <span className="max-md:hidden" />
        {Object.values(columns).map((label) => (
          <span key={label} aria-hidden className="font-medium text-xs">
            {label}
          </span>
        ))}
        {valuesOf(channels).map((channel) => (
          <Fragment key={channel}>
            <span className="flex items-center gap-1.5 max-md:col-span-4 md:col-start-1 md:h-control">
              <ChannelMark channel={channel} />
              {channels[channel]}
            </span>
            {Object.entries(columns)
              .filter(([name]) => name !== "title" || hasTitle(channel))
              .map(([name, label]) => (
                <FormInput
                  key={name}
                  name={`${channel}.${name}`}
                  label={`${channels[channel]} ${label.toLowerCase()}`}
                  hidesLabel
                  type="number"
                  placeholder={name === "caption" ? undefined : "Any"}
                />
              ))}
          </Fragment>
        ))}
      </div>
      <Button className="self-start" onPress={() => form.state.reset(usualChannelLimits, { keepDefaultValues: true })}>
        Fill in the usual limits
      </Button>
    </FormDialog>
  );
}
