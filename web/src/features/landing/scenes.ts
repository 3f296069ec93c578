// The pictures of the front page. `npm run screenshots` takes one of each scene, theme and frame.
export type Scene = "dashboard" | "pipeline" | "timeline" | "content" | "finance";

export const frames = {
  wide: { width: 1280, height: 800, scale: 1.5 },
  phone: { width: 390, height: 560, scale: 2 },
} as const;
export type Frame = keyof typeof frames;

export function screenshotPath(scene: Scene, theme: "light" | "dark", frame: Frame): string {
  return `/screenshots/${scene}-${theme}-${frame}.webp`;
}
