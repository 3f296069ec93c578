import { notify } from "./toast";

export async function copyText(text: string, success: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify.success(success);
  } catch {
    notify.error("The browser did not allow copying", { description: text });
  }
}
