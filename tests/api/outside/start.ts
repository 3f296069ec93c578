// One loopback server in the place of every outside service, for the whole run.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { startModels } from "./models";
import { openIdProvider } from "./openid-provider";
import { startWebsite } from "./websites";

export const tenant = "11111111-2222-3333-4444-555555555555";
const received = [];
const spentTokens = new Set();

function twilio(sid, { authorization, "content-type": type }, body) {
  const refuse = (status, code, message) => [
    status,
    { code, message, status, more_info: `https://www.twilio.com/docs/errors/${code}` },
  ];
  if (authorization !== `Basic ${btoa(`${sid}:twilio-secret`)}`) return refuse(401, 20003, "Authenticate");
  const isForm = type?.startsWith("application/x-www-form-urlencoded");
  const { To, From, MessagingServiceSid, Body } = Object.fromEntries(new URLSearchParams(isForm ? body : ""));
  if (!To) return refuse(400, 21604, "No recipient");
  if (!/^\+\d+$/.test(To)) return refuse(400, 21211, "The recipient is no E.164 number");
  if (!(From ?? MessagingServiceSid)) return refuse(400, 21603, "No sender");
  if (!Body) return refuse(400, 21602, "No body");
  received.push({ to: To, from: From ?? MessagingServiceSid, text: Body });
  return [201, { sid: `SM${"0".repeat(32)}`, status: From ? "queued" : "accepted" }];
}

function resend({ authorization }, body) {
  if (authorization !== "Bearer re_secret") return [403, { name: "invalid_api_key", message: "API key is invalid" }];
  const mail = JSON.parse(body);
  if (!mail.from || !mail.to || !mail.subject)
    return [422, { name: "missing_required_field", message: "A field is missing" }];
  received.push(mail);
  return [200, { id: crypto.randomUUID() }];
}

function turnstile(body) {
  const { secret, response } = JSON.parse(body);
  const refuse = (status, code) => [status, { success: false, "error-codes": [code] }];
  if (secret !== "turnstile-secret") return refuse(400, "invalid-input-secret");
  if (!response.startsWith("solved-")) return refuse(200, "invalid-input-response");
  if (spentTokens.has(response)) return refuse(200, "timeout-or-duplicate");
  spentTokens.add(response);
  return [200, { success: true, "error-codes": [] }];
}

/** Gives the statuses of `answers` in turn, and then 200. */
function webhookReceiver(to, answers, headers, body) {
  const status = answers.split(",")[received.filter((call) => call.to === to).length];
  received.push({ to, headers, body });
  return [Number(status || 200), {}];
}

function answer({ pathname, searchParams }, headers, body) {
  const sid = /^\/2010-04-01\/Accounts\/(\w+)\/Messages\.json$/.exec(pathname)?.[1];
  if (sid) return twilio(sid, headers, body);
  if (pathname.startsWith("/hooks/")) return webhookReceiver(pathname, searchParams.get("answers"), headers, body);
  if (pathname === "/emails") return resend(headers, body);
  if (pathname === "/turnstile/v0/siteverify") return turnstile(body);
  if (pathname === "/received") return [200, received.filter(({ to }) => [to].flat().includes(searchParams.get("to")))];
  return [404, {}];
}

export default async function start(project) {
  const providers = new Map();
  const server = createServer(async (request, response) => {
    const provider = [...providers].find(([path]) => request.url.startsWith(`${path}/`))?.[1];
    if (provider) return provider(request, response);
    const [status, body] = answer(new URL(request.url, origin), request.headers, await text(request));
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  for (const path of ["/google", `/${tenant}/v2.0`, "/sso"]) {
    providers.set(path, await openIdProvider(origin + path, { claimsInIdToken: path !== "/sso" }));
  }
  const websites = await Promise.all([startWebsite(), startWebsite()]);
  const models = await startModels();
  project.provide("outside", {
    origin,
    tenant,
    models: models.origin,
    websites: websites.map((website) => website.origin),
  });
  return () => {
    for (const each of [server, models.server, ...websites.map((website) => website.server)]) {
      each.closeAllConnections();
      each.close();
    }
  };
}
