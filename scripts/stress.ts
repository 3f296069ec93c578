// A minute of writes on shared records, while the server is killed and its room evicted. All on loopback.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ApiClient } from "./lib/api-client.ts";
import { runCommand } from "./lib/serve.ts";
import { buildWeb } from "./lib/web-build.ts";
import { buildWorker } from "./lib/worker-build.ts";
import { foundAgency } from "./stress/agency.ts";
import { checkComments, checkInvoiceNumbers, checkPayments, checkRenames, checkViewers } from "./stress/checks.ts";
import { type Server, startServer } from "./stress/server.ts";
import { browserViewer, scriptViewer } from "./stress/viewers.ts";
import { writeUntil } from "./stress/writers.ts";

const [sockets, writers, pauseMs] = [200, 20, 7500];

/** Eight pauses, so a minute of running time. */
async function causeFaults({ evictRoom, killAndRestart }: Server): Promise<void> {
  for (const fault of [evictRoom, evictRoom, killAndRestart, evictRoom, killAndRestart, evictRoom, evictRoom]) {
    await sleep(pauseMs);
    await fault();
  }
  await sleep(pauseMs);
}

async function stress(dataDir: string): Promise<boolean> {
  await using server = await startServer(dataDir);
  await using open = new AsyncDisposableStack();
  const agency = await foundAgency(server.url, writers);
  const viewers = [open.use(await browserViewer(agency))];
  for (let index = 0; index < sockets; index++) {
    const [api, taskId] = [
      agency.people[index % writers] as ApiClient,
      String(agency.taskIds[index % agency.taskIds.length]),
    ];
    viewers.push(open.use(scriptViewer(server.url, api, taskId)));
  }
  const [unready] = await checkViewers(agency, viewers);
  if (unready) throw new Error(unready);

  console.log(`${writers} people write for a minute, before ${sockets} sockets and a browser…`);
  const end = new AbortController();
  const [receipts] = await Promise.all([
    writeUntil(end.signal, agency),
    causeFaults(server).finally(() => end.abort()),
  ]);
  const { kills, evictions } = server.faults;
  console.log(`The server was killed ${kills} times, and the room evicted ${evictions} times.\n`);

  const { names, conflicts, comments, payments, numbers } = receipts;
  const results = Object.entries({
    [`${names.length} renames are stored once each, and ${conflicts} were refused as stale`]: await checkRenames(
      agency,
      receipts,
    ),
    [`${comments.length} comments are stored once each`]: await checkComments(agency, receipts),
    [`${payments.length} payments are stored once each`]: await checkPayments(agency, receipts),
    [`${numbers.size} invoices are numbered without a gap`]: await checkInvoiceNumbers(agency, receipts),
    [`${viewers.length} clients show what is stored`]: await checkViewers(agency, viewers),
  });
  for (const [claim, faults] of results)
    console.log([`${faults.length ? "FAILED" : "ok"}: ${claim}`, ...faults.slice(0, 10)].join("\n  "));
  return results.every(([, faults]) => !faults.length);
}

await runCommand(async () => {
  await buildWeb();
  await buildWorker();
  const dataDir = mkdtempSync(join(tmpdir(), "revel-stress-"));
  const hasHeld = await stress(dataDir).finally(() => rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 }));
  process.exit(hasHeld ? 0 : 1);
});
