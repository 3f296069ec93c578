import type { ReactElement } from "react";
import { useController } from "react-hook-form";
import type { ServicePackage } from "../../../../db/model/services";
import { useAllRecords } from "../../data/records";
import { Labelled } from "../../ui/labelled";

interface PackageChoiceProps {
  /** Stays on offer although it is in the trash. */
  current?: { package_id: string; package_name: string };
  onChoose: (servicePackage: ServicePackage) => void;
}

/** The monthly packages, as the `package_id` of a form. */
export function PackageChoice({ current, onChoose }: PackageChoiceProps): ReactElement {
  const packages = useAllRecords("service_package", { billing: "monthly" }).data;
  const { field, fieldState } = useController({ name: "package_id" });
  const choose = (id: string): void => {
    field.onChange(id);
    const chosen = packages?.find((candidate) => candidate.id === id);
    if (chosen) onChoose(chosen);
  };
  return (
    <Labelled label="Package" error={fieldState.error?.message}>
      {(control) => (
        <select {...control} {...field} onChange={({ target }) => choose(target.value)} className="input">
          {!current && <option value="">{packages ? "Choose a package…" : "Loading…"}</option>}
          {current && !packages?.some(({ id }) => id === current.package_id) && (
            <option value={current.package_id}>{current.package_name}</option>
          )}
          {packages?.map(({ id, category, name }) => (
            <option key={id} value={id}>
              {category} · {name}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
