import { request } from "node:http";

export type Work = () => Promise<unknown>;

export interface Call {
  method?: string;
  token?: string;
  body?: unknown;
}

/** Node's plain client, since the time of `fetch` itself would hide part of a difference. */
export function call(url: string, { method = "GET", token, body }: Call = {}): Promise<string> {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    request(url, { method, headers }, (response) => {
      const pieces: Buffer[] = [];
      response.on("data", (piece) => pieces.push(piece));
      response.on("end", () => {
        const [text, status] = [String(Buffer.concat(pieces)), response.statusCode ?? 0];
        if (status < 300) resolve(text);
        else reject(new Error(`${method} ${url}: ${status} ${text}`));
      });
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/**
 * The median milliseconds of each. They take turns, so that a busy moment of the machine slows all alike.
 * The first quarter of the rounds warms up. Work that gives a number has timed itself.
 */
export async function medians<const Works extends Work[]>(
  works: Works,
  { rounds = 400, seconds = 8 } = {},
): Promise<{ [Index in keyof Works]: number }> {
  const [times, end] = [works.map((): number[] => []), performance.now() + seconds * 1000];
  for (let round = 0; round < rounds && (round < 4 || performance.now() < end); round++) {
    for (const [index, work] of works.entries()) {
      const began = performance.now();
      const own = await work();
      times[index]?.push(typeof own === "number" ? own : performance.now() - began);
    }
  }
  return times.map((all) => median(all.slice(all.length >> 2))) as { [Index in keyof Works]: number };
}
