import type { approvalRoutes, linkRoutes } from "../../../../worker/flows/approval/routes";
import { clientOf } from "../../data/http";

export const approvalApi = clientOf<typeof approvalRoutes>("/posts");
export const linkApi = clientOf<typeof linkRoutes>("/clients")[":id"];
