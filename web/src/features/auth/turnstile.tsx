import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTheme } from "../../ui/theme";

interface Turnstile {
  render: (element: HTMLElement, options: object) => string;
  reset: (widgetId: string) => void;
  remove: (widgetId: string) => void;
}

let loading: Promise<Turnstile> | undefined;

function loadTurnstile(): Promise<Turnstile> {
  loading ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = "https://challenges.cloudflare.com/turnstile/v0/api.js?render=explicit";
    script.onload = () => resolve(Reflect.get(window, "turnstile"));
    script.onerror = reject;
    document.head.append(script);
  });
  return loading;
}

const failure = "The check for robots did not work. Reload the page, and allow challenges.cloudflare.com.";

/** One widget, whose tokens each serve one request. */
class Check {
  /** Undefined if the check has failed. */
  private token = Promise.withResolvers<string | undefined>();
  private reset = (): void => {};

  private settle(token?: string): void {
    this.token.resolve(token);
    this.token = Promise.withResolvers();
    this.token.resolve(token);
  }

  mount(element: HTMLElement, sitekey: string, theme: string): () => void {
    let remove: (() => void) | undefined;
    let isGone = false;
    const draw = (turnstile: Turnstile): void => {
      if (isGone) return;
      const forget = (): void => {
        this.token = Promise.withResolvers();
      };
      const id = turnstile.render(element, {
        sitekey,
        theme,
        size: "flexible",
        callback: (token: string) => this.settle(token),
        "expired-callback": forget,
        "error-callback": () => this.settle(),
      });
      remove = () => turnstile.remove(id);
      this.reset = () => {
        if (isGone) return;
        forget();
        turnstile.reset(id);
      };
    };
    loadTurnstile()
      .then(draw)
      .catch(() => this.settle());
    return () => {
      isGone = true;
      remove?.();
    };
  }

  async spend(call: Guarded): Promise<void> {
    try {
      const token = await this.token.promise;
      if (!token) throw new Error(failure);
      await call(token);
    } finally {
      this.reset();
    }
  }
}

export type Guarded = (captchaToken: string | undefined) => Promise<unknown>;

/** `guard` waits for the check, if one is set up, and then makes the call. */
export function useTurnstile(siteKey: string | null): {
  widget: ReactNode;
  guard: (call: Guarded) => Promise<unknown>;
} {
  const [check] = useState(() => new Check());
  const element = useRef<HTMLDivElement>(null);
  const theme = useTheme().isDark ? "dark" : "light";
  useEffect(
    () => (siteKey && element.current ? check.mount(element.current, siteKey, theme) : undefined),
    [check, siteKey, theme],
  );
  if (!siteKey) return { widget: null, guard: (call) => call(undefined) };
  return { widget: <div ref={element} className="min-h-16" />, guard: (call) => check.spend(call) };
}
