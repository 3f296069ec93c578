import { NewProject, NewTask, ProjectPatch, TaskPatch } from "../../db/model/work";
import type { Area } from "../lib/area";
import { crudRoutes, moveRoutes } from "../lib/crud";
import { projects } from "./projects";
import { tasks } from "./tasks";

export const projectRoutes = crudRoutes(projects, NewProject, ProjectPatch);
export const taskRoutes = crudRoutes(tasks, NewTask, TaskPatch).route("/", moveRoutes(tasks, TaskPatch));

export const workArea: Area = { routes: { "/projects": projectRoutes, "/tasks": taskRoutes } };
