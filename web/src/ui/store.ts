import { useSyncExternalStore } from "react";

export interface Store<State> {
  get: () => State;
  set: (next: State | ((current: State) => State)) => void;
  subscribe: (listener: () => void) => () => void;
}

/** State that lives outside React, so that plain functions can change it. */
export function createStore<State>(initial: State): Store<State> {
  let state = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => state,
    set: (next) => {
      state = next instanceof Function ? next(state) : next;
      for (const listener of listeners) listener();
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<State>(store: Store<State>): State {
  return useSyncExternalStore(store.subscribe, store.get);
}

export function mediaStore(query: string): Store<boolean> {
  const media = matchMedia(query);
  const store = createStore(media.matches);
  media.addEventListener("change", ({ matches }) => store.set(matches));
  return store;
}
