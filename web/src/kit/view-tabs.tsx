import type { ReactElement } from "react";
import { type TabLink, Tabs } from "../ui/tabs";
import { searchWith, useUrlParams } from "./url-state";

/** The views of one page, chosen by `?view=`. */
export function useViewTabs<View extends string>(
  views: Record<View, Pick<TabLink, "label" | "icon">>,
  first: NoInfer<View>,
): { view: View; tabs: ReactElement } {
  const [url] = useUrlParams();
  const names = Object.keys(views) as View[];
  const view = names.find((name) => name === url.get("view")) ?? first;
  const tabs = names.map((name) => ({
    ...views[name],
    isCurrent: name === view,
    to: { search: searchWith({ view: name === first ? undefined : name, open: undefined }, url.toString()) },
  }));
  return { view, tabs: <Tabs label="Views" tabs={tabs} /> };
}
