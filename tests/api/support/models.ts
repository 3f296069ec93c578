import { modelKey } from "../outside/replies";
import { outside } from "./worker";

/** The Workers AI binding, which runs only on Cloudflare: it gives a stream, or throws "code: message". */
const workersAi = {
  run: async (model, inputs, { signal }) => {
    const body = JSON.stringify({ model, ...inputs });
    const response = await fetch(`${outside.models}/workers-ai`, { method: "POST", body, signal });
    if (response.ok) return response.body;
    const [{ code, message }] = (await response.json()).errors;
    throw new Error(`${code}: ${message}`);
  },
};

const connections = {
  workers_ai: {},
  anthropic: { api_key: modelKey },
  openai_compatible: { api_key: modelKey, base_url: `${outside.models}/v1` },
};

export const providers = Object.keys(connections);

/** Connects the workspace to a model of its own on the loopback server. */
export async function connect({ admin, bindings }, provider, script, settings = {}) {
  Object.assign(bindings, { OUTBOUND_ALLOW: outside.models, AI: workersAi });
  const name = crypto.randomUUID();
  const address = `${outside.models}/scripts/${name}`;
  const model = {
    name,
    plays: async (next) => (await fetch(address, { method: "PUT", body: JSON.stringify(next) })).json(),
    seen: async () => (await fetch(address)).json(),
  };
  await model.plays(script);
  await admin.patch("/settings/ai", { provider, model: name, ...connections[provider], ...settings });
  return model;
}

export async function streamed(person, question) {
  const response = await person.raw("POST", "/ai-requests", JSON.stringify({ ...question, stream: true }));
  const lines = (await response.text()).split("\n\n").filter((line) => line.startsWith("data: "));
  return lines.map((line) => JSON.parse(line.slice("data: ".length)));
}
