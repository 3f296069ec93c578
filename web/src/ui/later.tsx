import { type ReactNode, useDeferredValue } from "react";

/** Mounts its children in the background, so that what stands above them is drawn without waiting. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}
