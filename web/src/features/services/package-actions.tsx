import { Copy, Pencil } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { can } from "../../../../db/model/permissions";
import type { ServicePackage } from "../../../../db/model/services";
import { useMe } from "../../data/me";
import { IconButton } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import type { PackageDialogProps } from "./package-dialog";

const PackageDialog = lazy(() => import("./package-dialog"));

export function openPackageDialog(props: PackageDialogProps = {}): void {
  void openDialog(<PackageDialog {...props} />);
}

export function PackageActions({ servicePackage }: { servicePackage: ServicePackage }): ReactNode {
  const { name } = servicePackage;
  return (
    can(useMe(), "update", "service_package") && (
      <>
        <IconButton
          label={`Edit ${name}`}
          icon={Pencil}
          onPress={() => openPackageDialog({ existing: servicePackage })}
        />
        <IconButton
          label={`Copy ${name}`}
          icon={Copy}
          onPress={() => openPackageDialog({ initial: { ...servicePackage, name: `${name} (copy)` } })}
        />
      </>
    )
  );
}
