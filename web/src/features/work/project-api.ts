import type { projectRoutes, taskRoutes } from "../../../../worker/work/routes";
import { clientOf } from "../../data/http";

export const projectsApi = clientOf<typeof projectRoutes>("/projects");
export const tasksApi = clientOf<typeof taskRoutes>("/tasks");
