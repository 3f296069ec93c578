import { useQuery } from "@tanstack/react-query";
import { Lock, Plus, Save } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link, useNavigate } from "react-router-dom";
import type { ReportedEntity } from "../../../db/model/custom-report-words";
import type { CustomReport, ReportDefinition, ReportFields } from "../../../db/model/custom-reports";
import { entities, listHrefOf } from "../../../db/model/entities";
import { get } from "../data/http";
import { useAllRecords, useRecord } from "../data/records";
import { clientKind } from "../features/clients/client-fields";
import { planKind } from "../features/content-plans/plan-fields";
import { ReportControls } from "../features/custom-reports/controls";
import { definitionIn, isSame, paramsOf, starters, titleOf } from "../features/custom-reports/definition";
import { ReportLibrary } from "../features/custom-reports/library";
import { ReportOutcome } from "../features/custom-reports/outcome";
import { figuresPath } from "../features/custom-reports/reports-api";
import { SaveDialog } from "../features/custom-reports/save-dialog";
import { SavedBar } from "../features/custom-reports/saved-bar";
import { invoiceKind, paymentKind } from "../features/invoices/invoice-fields";
import { postKind } from "../features/posts/post-fields";
import { retainerKind } from "../features/retainers/retainer-fields";
import { dealKind } from "../features/sales/deal-fields";
import { companyKind, contactKind } from "../features/sales/party-fields";
import { timeKind } from "../features/time/time-fields";
import { projectKind } from "../features/work/project-fields";
import { taskKind } from "../features/work/task-fields";
import { WhenLoaded } from "../kit/action";
import type { RecordKind } from "../kit/fields";
import { Page } from "../kit/page";
import { RecordPlaceholder } from "../kit/record/record-menu";
import { useUrlParams } from "../kit/url-state";
import { Button, buttonClass } from "../ui/button";
import { openDialog } from "../ui/dialog";
import { EmptyState } from "../ui/states";

const kinds: Record<ReportedEntity, RecordKind> = {
  task: taskKind,
  project: projectKind,
  time_entry: timeKind,
  client: clientKind,
  post: postKind,
  content_plan: planKind,
  deal: dealKind,
  company: companyKind,
  contact: contactKind,
  invoice: invoiceKind,
  payment: paymentKind,
  subscription: retainerKind,
};

const pagePath = listHrefOf("custom_report");

function useOpen(): (id?: string) => void {
  const navigate = useNavigate();
  return (id) => void navigate(id ? entities.custom_report.href(id) : pagePath);
}

function Builder({ definition, name }: { definition: ReportDefinition; name?: string }): ReactElement {
  const [, setUrl] = useUrlParams();
  const query = useQuery({
    queryKey: ["me", "report fields"],
    queryFn: ({ signal }) => get<{ items: ReportFields[] }>(`${figuresPath}/fields`, {}, signal),
  });
  const build = ({ items: offered }: { items: ReportFields[] }): ReactNode => {
    const fields = offered.find(({ entity }) => entity === definition.entity);
    if (!fields)
      return (
        <EmptyState
          icon={Lock}
          title="This report is not for your role"
          text="It counts records that you have no access to."
        />
      );
    return (
      <>
        <ReportControls
          {...{ definition, offered, fields }}
          kind={kinds[fields.entity]}
          onChange={(next) => setUrl(paramsOf(next))}
        />
        <ReportOutcome definition={definition} name={name} />
      </>
    );
  };
  return (
    <WhenLoaded query={query} what="the fields">
      {build}
    </WhenLoaded>
  );
}

interface SavedProps {
  id: string;
  /** Changes to it that the address holds. */
  draft: ReportDefinition | undefined;
  pinned: readonly CustomReport[];
}

function Saved({ id, draft, pinned }: SavedProps): ReactElement {
  const loaded = useRecord("custom_report", id);
  const open = useOpen();
  const report = loaded.data;
  if (!report) return <RecordPlaceholder entity="custom_report" loaded={loaded} />;
  const definition = draft ?? report.definition;
  return (
    <>
      <SavedBar {...{ report, definition, open }} isPinned={pinned.some((other) => other.id === id)} />
      <Builder definition={definition} name={report.name} />
    </>
  );
}

export function CustomReportsPage(): ReactElement {
  const [url] = useUrlParams();
  const open = useOpen();
  const pinned = useAllRecords("custom_report", { pinned: "true" }).data ?? [];
  const id = url.get("open") ?? undefined;
  const draft = definitionIn(url);
  const definition = draft ?? starters[0].definition;
  const starter = id ? undefined : starters.find((other) => isSame(other.definition, definition))?.name;
  const save = (): void =>
    void openDialog(<SaveDialog name={starter ?? titleOf(definition)} definition={definition} onSaved={open} />);
  const action = id ? (
    <Link to={pagePath} className={`${buttonClass()} px-2.5`}>
      <Plus />
      New custom report
    </Link>
  ) : (
    <Button variant="primary" icon={Save} isDisabled={!Object.hasOwn(kinds, definition.entity)} onPress={save}>
      Save report
    </Button>
  );
  return (
    <Page title="Custom Reports" actions={action}>
      <div className="flex min-h-0 grow basis-0 max-lg:flex-col max-lg:overflow-y-auto">
        <ReportLibrary openId={id} starter={starter} pinned={pinned} />
        <div className="relative flex min-w-0 grow flex-col *:shrink-0 max-lg:shrink-0 lg:overflow-y-auto">
          {id ? <Saved key={id} {...{ id, draft, pinned }} /> : <Builder definition={definition} />}
        </div>
      </div>
    </Page>
  );
}
