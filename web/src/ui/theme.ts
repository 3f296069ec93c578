import { createStore, mediaStore, useStore } from "./store";

export const themes = { light: "Light", dark: "Dark", system: "System" } as const;
export type Theme = keyof typeof themes;

// public/theme.js reads the same key.
const storageKey = "revel-theme";

function stored(): Theme {
  const choice = localStorage.getItem(storageKey);
  return choice === "dark" || choice === "system" ? choice : "light";
}

const theme = createStore(stored());
const systemIsDark = mediaStore("(prefers-color-scheme: dark)");

function isDark(choice: Theme, system: boolean): boolean {
  return choice === "dark" || (choice === "system" && system);
}

for (const store of [theme, systemIsDark]) {
  store.subscribe(() => document.documentElement.classList.toggle("dark", isDark(theme.get(), systemIsDark.get())));
}
addEventListener("storage", () => theme.set(stored()));

export function setTheme(choice: Theme): void {
  localStorage.setItem(storageKey, choice);
  theme.set(choice);
}

export function useTheme(): { theme: Theme; isDark: boolean } {
  const choice = useStore(theme);
  return { theme: choice, isDark: isDark(choice, useStore(systemIsDark)) };
}
