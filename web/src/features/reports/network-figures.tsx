import { type ReactElement, useState } from "react";
import { parseResult } from "../../../../db/model/publishing";
import { networkMetrics } from "../../../../db/model/report-vocabulary";
import type { NetworkFigures, Report } from "../../../../db/model/reports";
import { type Channel, channels, valuesOf } from "../../../../db/model/vocabulary";
import { ApiError } from "../../data/http";
import type { Values } from "../../data/pending";
import { saveEdits } from "../../kit/editing/save";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { FigureFile } from "./figure-file";
import { reportKind } from "./report-fields";

const metrics = valuesOf(networkMetrics);
const nameOf = (channel: Channel, metric: string): string => `${channel}_${metric}`;

function textsOf(networks: NetworkFigures[]): Record<string, string> {
  return Object.fromEntries(
    networks.flatMap(({ channel, figures }) =>
      Object.entries(figures).map(([metric, value]) => [nameOf(channel, metric), String(value)]),
    ),
  );
}

function networksOf(typed: Values): NetworkFigures[] {
  const problems: Record<string, string> = {};
  const networks = valuesOf(channels).map((channel) => {
    const figures: NetworkFigures["figures"] = {};
    for (const metric of metrics) {
      const text = String(typed[nameOf(channel, metric)] ?? "").trim();
      const value = parseResult(text);
      if (value !== null) figures[metric] = value;
      else if (text) problems[nameOf(channel, metric)] = "Enter a whole number.";
    }
    return { channel, figures };
  });
  if (Object.keys(problems).length) throw new ApiError(422, { fields: problems });
  return networks.filter(({ figures }) => Object.keys(figures).length);
}

const columns = "grid grid-cols-3 items-start gap-2 md:grid-cols-[5rem_repeat(6,minmax(0,1fr))]";

export default function NetworkFiguresDialog(props: { report: Report }): ReactElement {
  // As it was when the dialog opened, so that a colleague's change since then is a conflict.
  const [report] = useState(props.report);
  const blank = valuesOf(channels).flatMap((channel) => metrics.map((metric) => [nameOf(channel, metric), ""]));
  const form = useFieldForm([], { ...Object.fromEntries(blank), ...textsOf(report.networks) });
  const fill = (networks: NetworkFigures[]): void => {
    for (const [name, text] of Object.entries(textsOf(networks)))
      form.state.setValue(name, text, { shouldDirty: true });
  };
  const save = (typed: Values): Promise<void> =>
    saveEdits(reportKind, [{ record: report, values: { networks: networksOf(typed) } }]);
  return (
    <FormDialog title="Networks' figures" width="medium" submitLabel="Save figures" form={form} onSubmit={save}>
      <FigureFile span={{ from: report.start_date, to: report.end_date }} onRead={fill} />
      <p className="text-muted">Followers are those at the end of the month. What you leave empty is not shown.</p>
      <div className="flex flex-col gap-4 md:gap-1.5">
        <div aria-hidden className={`${columns} text-muted text-xs max-md:hidden`}>
          <span />
          {metrics.map((metric) => (
            <span key={metric}>{networkMetrics[metric]}</span>
          ))}
        </div>
        {valuesOf(channels).map((channel) => (
          <div key={channel} className={columns}>
            <p className="font-medium max-md:col-span-3 md:leading-7">{channels[channel]}</p>
            {metrics.map((metric) => (
              <div key={metric} className="min-w-0">
                <p aria-hidden className="text-muted text-xs md:hidden">
                  {networkMetrics[metric]}
                </p>
                <FormInput
                  name={nameOf(channel, metric)}
                  label={`${channels[channel]} ${networkMetrics[metric].toLowerCase()}`}
                  inputMode="numeric"
                  hidesLabel
                />
              </div>
            ))}
          </div>
        ))}
      </div>
    </FormDialog>
  );
}
