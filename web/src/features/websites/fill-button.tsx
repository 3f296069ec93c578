import { Globe } from "lucide-react";
import { lazy, type ReactNode } from "react";
import type { Company } from "../../../../db/model/companies";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { Button, type ButtonProps } from "../../ui/button";
import { openDialog } from "../../ui/dialog";

const FillDialog = lazy(() => import("./fill-dialog"));

export function FillFromWebsiteButton({ company, ...button }: ButtonProps & { company: Company }): ReactNode {
  return (
    can(useMe(), "update", "company") && (
      <Button icon={Globe} {...button} onPress={() => openDialog(<FillDialog company={company} />)}>
        <span className="max-md:sr-only">Fill in from website</span>
      </Button>
    )
  );
}
