import { useEffect, useEffectEvent, useState } from "react";
import { mediaStore, useStore } from "./store";

const phone = mediaStore("(max-width: 767.9px)");

export function useIsPhone(): boolean {
  return useStore(phone);
}

const touch = mediaStore("(pointer: coarse)");

export function useIsTouch(): boolean {
  return useStore(touch);
}

export function useDebounced<Value>(value: Value, delayMs: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select");
}

/** A key such as "c", or "mod+b" for Ctrl or ⌘. A plain key does nothing while one types, or a layer is open. */
export function useShortcut(shortcut: string, run: (() => void) | undefined): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const hasModifier = event.ctrlKey || event.metaKey;
    const pressed = `${hasModifier ? "mod+" : ""}${event.key?.toLowerCase()}`;
    if (!run || pressed !== shortcut || event.altKey || event.defaultPrevented) return;
    if (!hasModifier && (isTyping(event.target) || document.querySelector("[data-layer]"))) return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
