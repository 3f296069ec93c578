import { ChevronRight } from "lucide-react";
import { type ComponentType, createContext, type ReactElement, type ReactNode, use } from "react";
import type { ServicePackage } from "../../../../db/model/services";
import { priorities } from "../../../../db/model/vocabulary";
import { useAllRecords } from "../../data/records";
import { counted } from "../../ui/format";

/** What edits a package. The page supplies it, since packages are another feature's. */
export const PackageActionsContext = createContext<ComponentType<{ servicePackage: ServicePackage }>>(() => null);

function PackageTasks({ servicePackage, isOpen }: { servicePackage: ServicePackage; isOpen: boolean }): ReactElement {
  const Actions = use(PackageActionsContext);
  const { name, category, task_count, task_templates } = servicePackage;
  return (
    <li className="relative">
      <details open={isOpen} className="group">
        <summary className="flex min-h-9 items-center gap-1.5 pr-24 pl-2 pointer-coarse:min-h-12">
          <ChevronRight className="text-muted transition-transform group-open:rotate-90" />
          <span className="truncate font-medium">{name}</span>
          <span className="truncate text-muted text-xs">
            <span className="max-md:hidden">{category} · </span>
            {counted(task_count, "task")}
          </span>
        </summary>
        <table className="mb-1 w-full text-left [&_tr>*]:px-2 [&_tr>*]:py-1">
          <thead className="text-muted text-xs *:*:font-medium">
            <tr>
              <th className="md:!pl-7.5">Task</th>
              <th className="max-md:hidden">Team</th>
              <th className="max-md:hidden">Priority</th>
              <th className="text-right">Quantity</th>
              <th className="text-right">Due on day</th>
            </tr>
          </thead>
          <tbody>
            {task_templates.map((task) => (
              <tr key={task.key} className="border-t">
                <td className="wrap-anywhere md:!pl-7.5">{task.name}</td>
                <td className="text-muted max-md:hidden">{task.team}</td>
                <td className="text-muted max-md:hidden">{priorities[task.priority]}</td>
                <td className="text-right tabular-nums">{task.quantity}</td>
                <td className="text-right tabular-nums">{task.days_from_start}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
      <span className="absolute top-1 right-1 flex">
        <Actions servicePackage={servicePackage} />
      </span>
    </li>
  );
}

/** The tasks of the chosen package, or of each package of the service that the rule names. */
export function PackageRules({ id, service }: { id: string | null; service: string | undefined }): ReactNode {
  const packages = useAllRecords("service_package").data?.filter((candidate) =>
    id ? candidate.id === id : candidate.category.toLowerCase() === service?.toLowerCase(),
  );
  if (!packages || !(id ?? service)) return null;
  if (!packages.length) return !id && <p className="basis-full text-muted">No package belongs to this service.</p>;
  return (
    <ul aria-label="Package rules" className="min-w-0 basis-full divide-y rounded-md border">
      {packages.map((servicePackage) => (
        <PackageTasks key={servicePackage.id} servicePackage={servicePackage} isOpen={packages.length === 1} />
      ))}
    </ul>
  );
}
