/** The image, with no side longer than `maxSide`. */
export function shrunk(image: ImageBitmap, maxSide: number, type: "image/webp" | "image/jpeg"): Promise<Blob> {
  const scale = Math.min(1, maxSide / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  // A JPEG would make what is transparent black.
  context.fillStyle = type === "image/jpeg" ? "white" : "transparent";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type, quality: type === "image/jpeg" ? 0.8 : 0.9 });
}
