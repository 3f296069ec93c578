import type { ReactElement } from "react";
import { useAllRecords } from "../../data/records";
import { type ManyOptionsProps, relations } from "../../kit/fields/relations";
import { formatAmount } from "../../ui/format";
import { ChoiceList } from "../../ui/option-list";

/** Packages of different services share names, so each shows its service, and its price. */
function PackageOptions(props: ManyOptionsProps): ReactElement {
  const packages = useAllRecords("service_package").data;
  const options = (packages ?? []).map(({ id, category, name, price, currency }) => ({
    id,
    label: `${category} · ${name}`,
    hint: formatAmount(price, currency),
  }));
  // The list is drawn anew once they have come, so that its search box takes the focus.
  return (
    <ChoiceList
      key={String(Boolean(packages))}
      label="Packages"
      options={options}
      emptyText={packages ? "No packages found." : "Loading…"}
      isMultiple
      {...props}
    />
  );
}

export const packagesField = relations("Packages", "service_package", {
  noneLabel: "No packages",
  Options: PackageOptions,
  width: 180,
});
