import {
  Bell,
  ClipboardCheck,
  FolderPlus,
  ListPlus,
  ListTree,
  type LucideIcon,
  Mail,
  Package,
  PencilLine,
  Route,
  UserCheck,
  Webhook,
} from "lucide-react";
import type { ActionType } from "../../../../db/model/automation/actions";

export const actionIcons: Record<ActionType, LucideIcon> = {
  create_package_tasks: Package,
  create_project: FolderPlus,
  create_tasks: ListPlus,
  create_subtasks: ListTree,
  set_field: PencilLine,
  assign: UserCheck,
  apply_checklist: ClipboardCheck,
  start_procedure: Route,
  notify: Bell,
  send_mail: Mail,
  call_webhook: Webhook,
};
