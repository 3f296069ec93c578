// The pictures of the front page. `npm run screenshots` takes one of each scene, theme and device.
export type Scene = "dashboard" | "pipeline" | "timeline" | "content" | "finance";
export type Device = "desktop" | "phone";

interface Size {
  width: number;
  height: number;
}

export const screens: Record<Device, Size & { scale: number }> = {
  desktop: { width: 1360, height: 820, scale: 1.4 },
  phone: { width: 390, height: 640, scale: 2 },
};

/** The first picture is the whole window. The others are shown smaller, and so leave out its menus. */
export function sizeOf(scene: Scene, device: Device): Size {
  const { width, height } = screens[device];
  return scene === "dashboard" || device === "phone" ? { width, height } : { width: 1100, height: 740 };
}

export function screenshotPath(scene: Scene, theme: "light" | "dark", device: Device): string {
  return `/screenshots/${scene}-${theme}-${device}.webp`;
}
