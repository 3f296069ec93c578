import { useQuery } from "@tanstack/react-query";
import { ChartColumn, PinOff } from "lucide-react";
import type { ReactElement } from "react";
import type { CustomFigures } from "../../../../db/model/custom-reports";
import type { PinnedReport } from "../../../../db/model/dashboard";
import { entities } from "../../../../db/model/entities";
import { get, messageOf } from "../../data/http";
import { setPinned } from "../../features/custom-reports/reports-api";
import { ReportResult } from "../../features/custom-reports/result";
import { periodName } from "../../kit/charts/choices";
import { IconButton } from "../../ui/button";
import { Spinner } from "../../ui/states";
import { Panel } from "./panel";
import { renewalMs } from "./use-dashboard";

export function Pinned({ of: { report, figures: given, problem } }: { of: PinnedReport }): ReactElement {
  const { path, href } = entities.custom_report;
  // A report over very many records comes by itself, and not again after every change.
  const own = useQuery({
    queryKey: ["custom_report", "figures", report.id, report.updated_at],
    queryFn: ({ signal }) => get<CustomFigures>(`${path}/${report.id}/figures`, {}, signal),
    enabled: !given && !problem,
    refetchInterval: renewalMs,
  });
  const figures = given ?? own.data;
  const refusal = problem ?? (own.error && !figures ? messageOf(own.error) : undefined);
  return (
    <Panel
      title={report.name}
      icon={ChartColumn}
      to={href(report.id)}
      note={periodName(report.definition)}
      actions={<IconButton label={`Unpin ${report.name}`} icon={PinOff} onPress={() => setPinned(report, false)} />}
      empty={refusal}
    >
      {!refusal && (figures ? <ReportResult isBrief definition={report.definition} figures={figures} /> : <Spinner />)}
    </Panel>
  );
}
