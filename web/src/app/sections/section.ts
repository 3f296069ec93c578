import type { LucideIcon } from "lucide-react";
import type { Permission } from "../../../../db/model/permissions";
import type { LazyPage } from "../lazy-page";

export interface PageRoute {
  /** With a query, it is a further menu entry for another page. */
  path: string;
  Page: LazyPage;
  /** Its entry in the section's submenu. */
  label?: string;
  needs?: Permission;
}

export interface Section {
  label: string;
  icon: LucideIcon;
  group: "main" | "secondary" | "footer";
  /** The first is where the section itself leads. */
  pages: [PageRoute, ...PageRoute[]];
}
