import { execFile } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { strFromU8, unzipSync } from "fflate";
import { apiClient } from "../../scripts/lib/api-client.ts";
import { backUpFolder, restoreFolder } from "../../scripts/operate/local-backup.ts";
import { readArchive } from "../../scripts/operate/read-archive.ts";
import { rowsInFile } from "../model/support/databases.ts";
import { startCloudflare } from "./support/cloudflare.ts";
import { expect, test } from "./support/fixtures.ts";
import { scratchFolder, signIn, startServer } from "./support/server.ts";

let folder;
test.beforeEach(() => {
  folder = scratchFolder();
});
test.afterEach(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

async function run(env, script, ...args) {
  const options = { env: { ...process.env, ...env } };
  return (await promisify(execFile)(process.execPath, [`scripts/${script}.ts`, ...args], options)).stdout;
}

async function contentsOf(file) {
  const { databaseFile, key, objects } = await readArchive(file, mkdtempSync(join(folder, "read-")));
  return {
    key,
    rows: rowsInFile(databaseFile),
    objects: objects.map(({ file, ...object }) => ({ ...object, bytes: readFileSync(file, "base64") })),
  };
}

/** Adds what is easily lost, and gives a check that another site has it. */
async function furnish({ admin, url }) {
  const notes = "It's in C:\\new\\reports;\r\nand 😀\nhere";
  const client = await admin.post("/clients", { name: "Kept safe", notes });
  const { review_url } = await admin.post(`/clients/${client.id}/review-link`);
  const task = await admin.post("/tasks", { name: "With a brief" });
  for (const name of ["brief.txt", "more.txt"])
    await admin.upload(`/tasks/${task.id}/files?name=${name}`, "The brief", "text/plain");
  const { notes: stored } = await admin.get(`/clients/${client.id}`);
  return async (site) => {
    const ada = await signIn(site, admin.email);
    expect((await ada.get(`/clients/${client.id}`)).notes).toBe(stored);
    // The link's token is stored encrypted, so only the right key shows it again.
    expect((await ada.get(`/clients/${client.id}/review-link`)).review_url).toBe(review_url.replace(url, site));
    const [file] = await ada.all(`/tasks/${task.id}/files`);
    expect(await (await fetch(site + file.url)).text()).toBe("The brief");
    expect((await ada.get("/search?q=kept+safe")).items.map(({ id }) => id)).toContain(client.id);
    await ada.post("/tasks", { name: "After the restore" });
  };
}

test("the admin downloads the data, and a running workspace is backed up and restored whole", async ({
  agency,
  visit,
}) => {
  const expectKept = await furnish(agency);
  const page = await visit(agency.admin, "/settings");
  await page.getByRole("link", { name: "Data" }).click();
  const saving = page.waitForEvent("download");
  await page
    .getByRole("button", { name: /^Download records/ })
    .first()
    .click();
  expect(strFromU8(unzipSync(readFileSync(await (await saving).path()))["clients.json"])).toContain("Kept safe");
  for (const path of ["/settings", "/review/unknown"])
    expect((await fetch(agency.url + path)).headers.get("Content-Security-Policy")).toContain("default-src 'none'");

  const [file, again] = [join(folder, "backup.tar.gz"), join(folder, "again.tar.gz")];
  await run({ DATA_DIR: agency.server.dataDir }, "backup", "--local", file);
  const copy = await startServer();
  try {
    await expect(restoreFolder(file, copy.dataDir)).rejects.toThrow("is already running");
    await copy.stop();
    await run({ DATA_DIR: copy.dataDir }, "restore", "--local", file);
    await backUpFolder(copy.dataDir, again);
    expect(await contentsOf(again)).toEqual(await contentsOf(file));
    await copy.start();
    await expectKept(copy.url);
    await copy.stop();

    await expect(restoreFolder(file, copy.dataDir)).rejects.toThrow("add --replace");
    const { keptIn } = await restoreFolder(file, copy.dataDir, { replace: true });
    const hasLaterTask = async (dataDir) => {
      await backUpFolder(dataDir, again);
      return JSON.stringify((await contentsOf(again)).rows.tasks).includes("After the restore");
    };
    expect([await hasLaterTask(copy.dataDir), await hasLaterTask(keptIn)]).toEqual([false, true]);
    expect(globSync(".revel-*", { cwd: copy.dataDir })).toEqual([]);
  } finally {
    await copy.remove();
  }
});

test("a deploy makes the site, a local workspace moves in, and a second deploy keeps it", async ({ agency }) => {
  test.slow();
  const cloudflare = await startCloudflare(folder);
  const { env, origin, changes } = cloudflare;
  try {
    const printed = await run(env, "deploy", "--region", "oc", "--site-url", origin);
    expect(changes.splice(0)).toEqual([
      ...["bucket revel-files", "bucket revel-key", "database revel", "project revel-app"],
      ...["migrations", "worker", "pages"],
    ]);
    expect(cloudflare.database.primary_location_hint).toBe("oc");
    expect(cloudflare.worker.schedules).toEqual([{ cron: "* * * * *" }]);
    expect(cloudflare.pages.branch).toBe("main");
    expect(await cloudflare.pages._headers.text()).toContain("Content-Security-Policy");
    const signUp = (claim_token) =>
      apiClient(fetch, `${origin}/auth/v1`).post("/signup", {
        email: "bo@example.com",
        password: "long enough",
        claim_token,
      });
    await expect(signUp()).rejects.toMatchObject({ status: 403 });
    await signUp(/claim_token=(\S+)/.exec(printed)[1]);

    const expectKept = await furnish(agency);
    const [local, remote] = [join(folder, "local.tar.gz"), join(folder, "remote.tar.gz")];
    await backUpFolder(agency.server.dataDir, local);
    await expect(run(env, "restore", local)).rejects.toThrow("holds a workspace");
    const slowDown = [new Response(null, { status: 429, headers: { "Retry-After": "0" } })];
    cloudflare.intercept = (call) => call.startsWith("PUT /r2/") && slowDown.pop();
    expect(await run(env, "restore", "--replace", local)).toContain("--bookmark=0001-0002");
    await run(env, "backup", remote);
    expect(await contentsOf(remote)).toEqual(await contentsOf(local));

    expect(await run(env, "deploy")).not.toContain("claim_token");
    expect(changes).toEqual(["import", "worker", "pages"]);
    await expectKept(origin);
  } finally {
    await cloudflare.stop();
  }
});
