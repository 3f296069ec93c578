import type { ComponentType, ReactElement } from "react";
import { Page, PageBody } from "./page";
import { useViewTabs } from "./view-tabs";

interface TabbedPageProps<Name extends string> {
  title: string;
  views: Record<Name, { label: string; View: ComponentType }>;
  first: NoInfer<Name>;
}

/** A page of settings, in tabs that its address holds. */
export function TabbedPage<Name extends string>({ title, views, first }: TabbedPageProps<Name>): ReactElement {
  const { view, tabs } = useViewTabs(views, first);
  const View: ComponentType = views[view].View;
  return (
    <Page title={title}>
      <div className="border-b px-3 py-1.5 *:flex-wrap">{tabs}</div>
      <PageBody key={view}>
        <View />
      </PageBody>
    </Page>
  );
}
