import type { ReactElement } from "react";
import { useTheme } from "../../ui/theme";
import { frames, type Scene, screenshotPath } from "./scenes";

/** A phone gets the screen as a phone shows it, and only the first picture loads at once. */
export function Screenshot({ scene, alt, isFirst }: { scene: Scene; alt: string; isFirst?: boolean }): ReactElement {
  const theme = useTheme().isDark ? "dark" : "light";
  const { wide, phone } = frames;
  return (
    <picture>
      <source
        media="(max-width: 639px)"
        srcSet={screenshotPath(scene, theme, "phone")}
        width={phone.width}
        height={phone.height}
      />
      <img
        alt={alt}
        loading={isFirst ? "eager" : "lazy"}
        src={screenshotPath(scene, theme, "wide")}
        width={wide.width}
        height={wide.height}
        className="w-full rounded-xl border bg-surface shadow-float"
      />
    </picture>
  );
}
