import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const host = "127.0.0.1";

/** The port, once seen to be free; with 0, any free one. */
export async function freePort(port = 0): Promise<number> {
  const probe = createServer().listen(port, host);
  await once(probe, "listening").catch(() => {
    throw new Error(`Port ${port} is in use. Stop what runs there, or set PORT to another.`);
  });
  const found = (probe.address() as AddressInfo).port;
  await once(probe.close(), "close");
  return found;
}

export async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, host);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ECONNREFUSED";
  } finally {
    socket.destroy();
  }
}

export async function isHealthy(url: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}/api/v1/health`, { signal: AbortSignal.timeout(10_000) });
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}

export async function untilHealthy(url: string): Promise<void> {
  const deadline = Date.now() + 120_000;
  while (!(await isHealthy(url))) {
    if (Date.now() > deadline) throw new Error(`${url} did not start within two minutes.`);
    await sleep(150);
  }
}
