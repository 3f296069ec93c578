import type { ReactElement } from "react";
import { SystemUsage } from "../features/usage/system-usage";
import { usagePath } from "../features/usage/usage-links";
import { usageLists } from "../features/usage/usage-lists";
import { ChoiceBar, usePeriod } from "../kit/charts/choices";
import { Page, PageBody } from "../kit/page";
import { useUrlParams } from "../kit/url-state";

const title = "System Usage Dashboard";

export function SystemUsagePage(): ReactElement {
  const { period, name, picker } = usePeriod("this-month");
  const [url] = useUrlParams();
  const list = usageLists.get(url.get("list"));
  if (list)
    return (
      <Page title={[list.title, url.get("of")].filter(Boolean).join(" · ")} parent={{ label: title, to: usagePath }}>
        <p className="border-b px-4 py-2 text-muted">{list.text}</p>
        <PageBody>
          <list.List params={Object.fromEntries(list.filters.map((name) => [name, url.get(name) ?? undefined]))} />
        </PageBody>
      </Page>
    );
  return (
    <Page title={title}>
      <ChoiceBar>{picker}</ChoiceBar>
      <PageBody>
        <SystemUsage period={period} periodName={name} />
      </PageBody>
    </Page>
  );
}
