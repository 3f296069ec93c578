import { api } from "../../../worker/api";
import { specOf } from "../../../worker/lib/route";

/** Every route below /api/v1, with what it declares. */
export const apiRoutes = api.routes.map(({ method, path, handler }) => ({ method, path, spec: specOf(handler) }));

export function withId(path, id) {
  return path.replace(/:\w+(\{[^/]*\})?/g, id);
}
