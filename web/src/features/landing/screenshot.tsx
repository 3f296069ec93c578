import type { ReactElement } from "react";
import { useTheme } from "../../ui/theme";
import { type Scene, screenshotPath, sizeOf } from "./scenes";

/** A phone gets the screen as a phone shows it, and only the first picture loads at once. */
export function Screenshot({ scene, alt, isFirst }: { scene: Scene; alt: string; isFirst?: boolean }): ReactElement {
  const theme = useTheme().isDark ? "dark" : "light";
  return (
    <picture>
      <source media="(max-width: 639px)" srcSet={screenshotPath(scene, theme, "phone")} {...sizeOf(scene, "phone")} />
      <img
        alt={alt}
        loading={isFirst ? "eager" : "lazy"}
        src={screenshotPath(scene, theme, "desktop")}
        {...sizeOf(scene, "desktop")}
        className="w-full rounded-xl border bg-surface shadow-float"
      />
    </picture>
  );
}
