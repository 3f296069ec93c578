import { Workspace } from "../../db/model/people";
import { defineResource } from "../lib/resource";

export const workspaceSettings = defineResource<Workspace>({ entity: "workspace", shape: Workspace });
