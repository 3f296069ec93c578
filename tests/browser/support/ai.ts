import { expect } from "@playwright/test";
import { startModels } from "../../api/outside/models.ts";

const model = "loopback-model";

/** A loopback provider on the agency's outside port. Call `stop` when done: it disconnects the workspace too. */
export async function startModel({ admin, outsidePort }) {
  const { server, origin } = await startModels(outsidePort);
  const address = `${origin}/scripts/${model}`;
  return {
    settings: { provider: "openai_compatible", base_url: `${origin}/v1`, model },
    plays: (script) => fetch(address, { method: "PUT", body: JSON.stringify(script) }),
    seen: async () => (await fetch(address)).json(),
    stop: async () => {
      await admin.patch("/settings/ai", { provider: null });
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** On a post's page: has a loopback provider write this caption, and puts it on the post. */
export async function writeCaptionWithAi(page, agency, caption) {
  const provider = await startModel(agency);
  try {
    await provider.plays({ reply: { captions: [{ angle: "Plain", text: caption }] } });
    await agency.admin.patch("/settings/ai", provider.settings);
    await page.getByRole("button", { name: "Write with AI" }).click();
    const dialog = page.getByRole("dialog", { name: "Write a caption for" });
    await dialog.getByRole("button", { name: "Write captions" }).click();
    await dialog.getByRole("button", { name: "Put on post" }).click();
    await expect(dialog).toBeHidden();
  } finally {
    await provider.stop();
  }
}
