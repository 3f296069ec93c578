import type { ReactElement } from "react";
import type { Params } from "../data/http";
import { type TabLink, Tabs } from "../ui/tabs";
import { searchWith, useUrlParams } from "./url-state";

type Choices<Name extends string> = Record<Name, Pick<TabLink, "label" | "icon">>;

interface ParamTabs<Name extends string> {
  param: string;
  label: string;
  choices: Choices<Name>;
  /** Holds while the address names no other. */
  first: NoInfer<Name>;
  /** What else a tab changes in the address. */
  also?: Params;
}

/** A choice that a parameter of the address holds. */
export function useParamTabs<Name extends string>({
  param,
  label,
  choices,
  first,
  also,
}: ParamTabs<Name>): {
  chosen: Name;
  tabs: ReactElement;
} {
  const [url] = useUrlParams();
  const names = Object.keys(choices) as Name[];
  const chosen = names.find((name) => name === url.get(param)) ?? first;
  const tabs = names.map((name) => ({
    ...choices[name],
    isCurrent: name === chosen,
    to: { search: searchWith({ ...also, [param]: name === first ? undefined : name }, url.toString()) },
  }));
  return { chosen, tabs: <Tabs label={label} tabs={tabs} /> };
}

/** The views of one page, chosen by `?view=`. */
export function useViewTabs<View extends string>(
  views: Choices<View>,
  first: NoInfer<View>,
): { view: View; tabs: ReactElement } {
  const { chosen, tabs } = useParamTabs({
    param: "view",
    label: "Views",
    choices: views,
    first,
    also: { open: undefined },
  });
  return { view: chosen, tabs };
}
