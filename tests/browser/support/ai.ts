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
