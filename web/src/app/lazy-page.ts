import { type ComponentType, lazy } from "react";

export type LazyPage = ComponentType & { preload: () => void };

/** A page whose code loads when it is first needed. */
export function lazyPage<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): LazyPage {
  const page = lazy(async (): Promise<{ default: ComponentType }> => ({ default: (await load())[name] }));
  return Object.assign(page as ComponentType, { preload: () => void load().catch(() => {}) });
}

const reloadedAt = "revel-reloaded-at";

// After a deploy the old chunks are gone. Reloading fetches the new app, but only once, lest it loop.
addEventListener("vite:preloadError", () => {
  if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(reloadedAt)) < 60_000) return;
  sessionStorage.setItem(reloadedAt, String(Date.now()));
  location.reload();
});
