// A loopback stand-in for the part of Cloudflare's API that wrangler and the commands use. Its database and
// its worker are real ones on Miniflare, and its site serves what was uploaded.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_splitSqlQuery } from "wrangler";
import { runtimeOptions } from "../../../scripts/lib/migrate.ts";

const token = "a-made-up-token";
const account = { id: "0".repeat(32), name: "Test agency" };

const ok = (result, result_info?) => Response.json({ success: true, errors: [], messages: [], result, result_info });
const refuse = (status, code, message) =>
  Response.json({ success: false, errors: [{ code, message }], messages: [], result: null }, { status });
const md5 = (bytes) => createHash("md5").update(bytes).digest("hex");
const jwt = ["{}", '{"exp":9999999999}', "x"].map((part) => Buffer.from(part).toString("base64url")).join(".");

export async function startCloudflare(folder) {
  const state = {
    /** What was created or deployed, in order. */
    changes: [],
    buckets: new Map(),
    database: undefined,
    project: undefined,
    worker: undefined,
    pages: undefined,
    /** May answer in the API's place. */
    intercept: undefined,
  };
  const [uploads, pageFiles] = [new Map(), new Map()];
  const options = (worker) =>
    convertV4MiniflareOptions({
      ...runtimeOptions(join(folder, "wrangler.json")),
      handleStructuredLogs: () => {},
      d1Databases: { DB: "remote" },
      r2Buckets: { FILES: "files", KEYS: "keys" },
      ...worker,
    });
  const runtime = new Miniflare(options({ modules: true, script: "export default { fetch() {} }" }));
  const runWorker = () => {
    const { metadata, modules, settings } = state.worker;
    return runtime.setOptions(
      options({
        modulesRoot: folder,
        modules,
        compatibilityDate: metadata.compatibility_date,
        compatibilityFlags: metadata.compatibility_flags,
        durableObjects: { ROOM: { className: "Room", useSQLite: true } },
        bindings: Object.fromEntries([...settings.values()].map(({ name, text }) => [name, text])),
      }),
    );
  };
  const runSql = async (sql) => {
    const db = await runtime.getD1Database("DB");
    return db.batch(unstable_splitSqlQuery(sql).map((statement) => db.prepare(statement)));
  };
  const bucketOf = (name) => runtime.getR2Bucket(name.endsWith("-key") ? "KEYS" : "FILES");
  const noWorker = () => refuse(404, 10007, "This Worker does not exist on your account.");
  const noBucket = () => refuse(404, 10006, "The specified bucket does not exist.");
  const single = (items) => ok(items, { page: 1, per_page: 50, count: items.length, total_count: items.length });

  const uploadWorker = async (_, request) => {
    const form = await request.formData();
    const metadata = JSON.parse(form.get("metadata"));
    const types = { "application/javascript+module": "ESModule", "application/wasm": "CompiledWasm" };
    const modules = [];
    for (const [name, part] of form)
      if (types[part.type])
        modules.push({ type: types[part.type], path: join(folder, name), contents: await part.bytes() });
    const kept = [...(state.worker?.settings ?? [])].filter(([, { type }]) => metadata.keep_bindings?.includes(type));
    const sent = metadata.bindings.filter(({ text }) => text).map((binding) => [binding.name, binding]);
    state.worker = { metadata, modules, settings: new Map([...kept, ...sent]) };
    await runWorker();
    state.changes.push("worker");
    return ok({ id: "revel", deployment_id: randomUUID(), resources: { script: {} } });
  };

  const routes = {
    "GET /user/tokens/verify": () => ok({ status: "active" }),
    "GET /user": () => ok({ email: "ada@example.com" }),
    "GET /accounts": () => single([account]),
    "GET /memberships": () => single([{ account }]),

    "GET /r2/buckets/:name": ({ name }) => (state.buckets.has(name) ? ok({ name }) : noBucket()),
    "POST /r2/buckets": async (_, request) => {
      const { name, locationHint } = await request.json();
      state.buckets.set(name, { locationHint });
      state.changes.push(`bucket ${name}`);
      return ok({ name });
    },
    "GET /r2/buckets/:name/objects": async ({ name }, request) => {
      const cursor = new URL(request.url).searchParams.get("cursor") ?? undefined;
      const page = await (await bucketOf(name)).list({ limit: 1, cursor, include: ["httpMetadata"] });
      const objects = page.objects.map(({ key, size, httpMetadata }) => ({ key, size, http_metadata: httpMetadata }));
      return ok(objects, { cursor: page.cursor, is_truncated: page.truncated });
    },
    "GET /r2/buckets/:name/objects/:key+": async ({ name, key }) => {
      const object = await (await bucketOf(name)).get(key);
      return object ? new Response(await object.arrayBuffer()) : refuse(404, 10007, "The key does not exist.");
    },
    "PUT /r2/buckets/:name/objects/:key+": async ({ name, key }, request) => {
      if (!state.buckets.has(name)) return noBucket();
      const httpMetadata = { contentType: request.headers.get("Content-Type") ?? undefined };
      await (await bucketOf(name)).put(key, await request.bytes(), { httpMetadata });
      return ok({ key });
    },

    "GET /d1/database": () => ok(state.database ? [state.database] : []),
    "POST /d1/database": async (_, request) => {
      state.database = { uuid: randomUUID(), ...(await request.json()) };
      state.changes.push(`database ${state.database.name}`);
      return ok(state.database);
    },
    "POST /d1/database/:id/query": async (_, request) => {
      const { sql } = await request.json();
      if (sql.includes('INSERT INTO "d1_migrations"') && state.changes.at(-1) !== "migrations")
        state.changes.push("migrations");
      return ok(await runSql(sql));
    },
    "GET /d1/database/:id/time_travel/bookmark": () => ok({ bookmark: "0001-0002" }),
    "POST /d1/database/:id/export": async () => {
      const db = await runtime.getD1Database("DB");
      const [lines] = await db.prepare("PRAGMA miniflare_d1_export(?,?,?);").bind(false, false).raw();
      uploads.set("export", lines.join("\n"));
      return ok({ success: true, status: "complete", messages: [], result: { signed_url: `${origin}/signed/export` } });
    },
    "POST /d1/database/:id/import": async (_, request) => {
      const { action, etag, filename } = await request.json();
      if (action === "init") return ok({ upload_url: `${origin}/signed/${etag}`, filename: etag });
      await runSql(uploads.get(filename).toString());
      state.changes.push("import");
      const meta = { duration: 1, rows_read: 0, rows_written: 0, size_after: 0 };
      return ok({ success: true, status: "complete", messages: [], result: { num_queries: 1, meta } });
    },
    "GET /signed/:name": ({ name }) => new Response(uploads.get(name)),
    "PUT /signed/:name": async ({ name }, request) => {
      uploads.set(name, Buffer.from(await request.arrayBuffer()));
      return new Response(null, { headers: { ETag: `"${md5(uploads.get(name))}"` } });
    },

    "GET /workers/scripts": () => ok(state.worker ? [{ id: "revel", migration_tag: "v1" }] : []),
    "GET /workers/services/:name": () =>
      state.worker
        ? ok({ default_environment: { script: { tag: "tag", last_deployed_from: "wrangler", migration_tag: "v1" } } })
        : noWorker(),
    "GET /workers/scripts/:name/settings": () => {
      if (!state.worker) return noWorker();
      const shown = (binding) => (binding.type === "secret_text" ? { ...binding, text: undefined } : binding);
      return ok({ bindings: [...state.worker.settings.values()].map(shown) });
    },
    "GET /workers/scripts/:name/deployments": () => (state.worker ? ok({ deployments: [] }) : noWorker()),
    "GET /workers/scripts/:name/secrets": () => (state.worker ? ok([]) : noWorker()),
    "POST /workers/scripts/:name/assets-upload-session": () => ok({ jwt, buckets: [] }),
    "PUT /workers/scripts/:name": uploadWorker,
    "POST /workers/scripts/:name/versions": uploadWorker,
    "POST /workers/scripts/:name/deployments": () => ok({ id: randomUUID() }),
    "PATCH /workers/scripts/:name/script-settings": () => ok({}),
    "PATCH /workers/scripts/:name/secrets-bulk": async (_, request) => {
      for (const [name, secret] of Object.entries((await request.json()).secrets))
        state.worker.settings.set(name, secret);
      await runWorker();
      return ok({});
    },
    "GET /workers/workers/:name": () => ok({ subdomain: { enabled: false, previews_enabled: false } }),
    "GET /workers/subdomain": () => ok({ subdomain: "test" }),
    "GET /workers/scripts/:name/subdomain": () => ok({ enabled: false, previews_enabled: false }),
    "POST /workers/scripts/:name/subdomain": async (_, request) => ok(await request.json()),
    "PUT /workers/scripts/:name/schedules": async (_, request) => {
      state.worker.schedules = await request.json();
      return ok({ schedules: state.worker.schedules });
    },

    "GET /pages/projects/:name": () => (state.project ? ok(state.project) : refuse(404, 8000007, "Project not found.")),
    "POST /pages/projects": async (_, request) => {
      state.project = { ...(await request.json()), subdomain: new URL(origin).host };
      state.changes.push(`project ${state.project.name}`);
      return ok(state.project);
    },
    "GET /pages/projects/:name/upload-token": () => ok({ jwt }),
    "POST /pages/assets/check-missing": async (_, request) =>
      ok((await request.json()).hashes.filter((hash) => !pageFiles.has(hash))),
    "POST /pages/assets/upload": async (_, request) => {
      for (const { key, value } of await request.json()) pageFiles.set(key, Buffer.from(value, "base64"));
      return ok(null);
    },
    "POST /pages/assets/upsert-hashes": () => ok(null),
    "POST /pages/projects/:name/deployments": async (_, request) => {
      state.pages = Object.fromEntries(await request.formData());
      state.changes.push("pages");
      return ok({ id: "1", url: origin, project_name: state.project.name });
    },
    "GET /pages/projects/:name/deployments/:id": () => ok({ latest_stage: { name: "deploy", status: "success" } }),
  };
  const patterns = Object.entries(routes).map(([route, answer]) => {
    const [method, pathname] = route.split(" ");
    return { method, pattern: new URLPattern({ pathname }), answer };
  });

  const answerApi = async (request, path) => {
    if (!path.startsWith("/signed/") && ![token, jwt].includes(request.headers.get("Authorization")?.slice(7)))
      return refuse(403, 10000, "Authentication error");
    const intercepted = state.intercept?.(`${request.method} ${path}`);
    if (intercepted) return intercepted;
    for (const { method, pattern, answer } of patterns) {
      const match = method === request.method && pattern.exec({ pathname: path });
      if (match) return answer(match.pathname.groups, request);
    }
    return refuse(400, 7003, `The stand-in has no ${request.method} ${path}`);
  };
  const answerSite = async (request, path) => {
    if (!state.pages) return new Response(null, { status: 404 });
    if (!/^\/(api|auth\/v1)\//.test(path))
      return new Response(pageFiles.get(JSON.parse(state.pages.manifest)["/index.html"]));
    const { method, headers, url } = request;
    return runtime.dispatchFetch(url, { method, headers: [...headers], body: request.body && (await request.bytes()) });
  };

  const server = createServer(async (incoming, outgoing) => {
    const body = await buffer(incoming);
    const { method, headers } = incoming;
    const request = new Request(origin + incoming.url, { method, headers, body: body.length ? body : undefined });
    const { pathname } = new URL(request.url);
    const path = pathname.replace("/client/v4", "").replace(`/accounts/${account.id}`, "");
    const isApi = /^\/(client\/v4|signed)\//.test(pathname);
    const response = await (isApi ? answerApi : answerSite)(request, path).catch((error) =>
      refuse(400, 7500, error.message),
    );
    const sent = [...response.headers].filter(([name]) => ["content-type", "etag", "retry-after"].includes(name));
    outgoing.writeHead(response.status, Object.fromEntries(sent)).end(Buffer.from(await response.arrayBuffer()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  return Object.assign(state, {
    origin,
    /** With these, neither wrangler nor a command turns to Cloudflare, or to a login of this machine. */
    env: {
      CLOUDFLARE_API_BASE_URL: `${origin}/client/v4`,
      CLOUDFLARE_API_TOKEN: token,
      CLOUDFLARE_ACCOUNT_ID: account.id,
      CLOUDFLARE_API_KEY: undefined,
      WRANGLER_SEND_ERROR_REPORTS: "false",
      WRANGLER_CACHE_DIR: join(folder, "cache"),
      XDG_CONFIG_HOME: join(folder, "config"),
      GITHUB_ACTIONS: undefined,
    },
    stop: async () => {
      server.closeAllConnections();
      server.close();
      await runtime.dispose();
    },
  });
}
