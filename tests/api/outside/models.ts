// Stands in for AI providers, in their wire formats. A test gives each model's name a script: a reply, or a fault.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { modelKey } from "./replies.ts";

const usage = { prompt_tokens: 321, completion_tokens: 45, total_tokens: 366 };

const data = (value) => `data: ${JSON.stringify(value)}\n\n`;
const event = (type, value = {}) => `event: ${type}\n${data({ type, ...value })}`;
const done = "data: [DONE]\n\n";

function chunk(model, choices, more = {}) {
  return data({ id: "chatcmpl-1", object: "chat.completion.chunk", created: 1800000000, model, choices, ...more });
}

const formats = {
  "/v1/chat/completions": {
    admits: ({ authorization }) => [undefined, `Bearer ${modelKey}`].includes(authorization),
    error: (type, message) => ({ error: { message, type, param: null, code: type } }),
    open: ({ model }) => chunk(model, [{ index: 0, delta: { role: "assistant", content: "" }, finish_reason: null }]),
    piece: (content, { model }) => chunk(model, [{ index: 0, delta: { content }, finish_reason: null }]),
    close: (isLong, { model, stream_options }) =>
      chunk(model, [{ index: 0, delta: {}, finish_reason: isLong ? "length" : "stop" }]) +
      (stream_options?.include_usage ? chunk(model, [], { usage }) : "") +
      done,
  },
  "/v1/messages": {
    admits: (headers) => headers["x-api-key"] === modelKey,
    isValid: (headers, { max_tokens }) => headers["anthropic-version"] && max_tokens > 0,
    error: (type, message) => ({ type: "error", error: { type, message } }),
    open: ({ model }) => {
      const counts = { input_tokens: usage.prompt_tokens, output_tokens: 1 };
      const message = { id: "msg_1", type: "message", role: "assistant", content: [], model, stop_reason: null };
      return (
        event("message_start", { message: { ...message, stop_sequence: null, usage: counts } }) +
        event("content_block_start", { index: 0, content_block: { type: "text", text: "" } }) +
        event("ping")
      );
    },
    piece: (text) => event("content_block_delta", { index: 0, delta: { type: "text_delta", text } }),
    close: (isLong) =>
      event("content_block_stop", { index: 0 }) +
      event("message_delta", {
        delta: { stop_reason: isLong ? "max_tokens" : "end_turn", stop_sequence: null },
        usage: { output_tokens: usage.completion_tokens },
      }) +
      event("message_stop"),
  },
  // The stream that the Workers AI binding hands over.
  "/workers-ai": {
    admits: () => true,
    error: (type, message) => ({ errors: [{ code: type === "rate_limit_error" ? 3040 : 5007, message }] }),
    open: () => "",
    piece: (response) => data({ response }),
    close: () => data({ response: "", usage }) + done,
  },
};

async function play(format, script, { headers }, body, response) {
  const refuse = (status, type, message, more = {}) =>
    response
      .writeHead(status, { "Content-Type": "application/json", ...more })
      .end(JSON.stringify(format.error(type, message)));
  if (!format.admits(headers)) return refuse(401, "authentication_error", "invalid key");
  if (!body.stream || !body.messages?.length || (format.isValid && !format.isValid(headers, body)))
    return refuse(400, "invalid_request_error", "A field is missing");
  if (!script) return refuse(404, "not_found_error", `model ${body.model} not found for ${modelKey}`);

  const { fault, reply = "" } = script;
  script.calls.push({ headers, body });
  response.on("close", () => Object.assign(script, { wasHungUpOn: !response.writableEnded }));
  if (fault === "rate_limit") return refuse(429, "rate_limit_error", "Slow down", { "Retry-After": "17" });
  if (fault === "redirect") return response.writeHead(307, { Location: "/elsewhere" }).end();
  if (fault === "web_page") return response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Welcome</h1>");
  if (fault === "silence") return;

  const whole = typeof reply === "string" ? reply : JSON.stringify(reply);
  const pieces = (whole.match(/.{1,24}/gsu) ?? []).map((piece) => format.piece(piece, body));
  const half = Math.ceil(pieces.length / 2);
  response.writeHead(200, { "Content-Type": "text/event-stream" });
  await new Promise((resolve) => response.write(format.open(body) + pieces.slice(0, half).join(""), resolve));
  if (fault === "stall") return;
  if (fault === "dropped") return response.socket.end();
  if (fault === "ended_early") return response.end();
  if (fault === "length") return response.end(format.close(true, body));
  response.end(pieces.slice(half).join("") + format.close(false, body));
}

/** `PUT /scripts/<model>` sets a script, and `GET` tells what came of it. */
export async function startModels(port = 0) {
  const scripts = new Map();
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || "{}");
    const format = formats[request.url];
    if (format) return play(format, scripts.get(body.model), request, body, response);
    const model = /^\/scripts\/(.+)/.exec(request.url)?.[1];
    if (model && request.method === "PUT") scripts.set(model, { ...body, calls: [] });
    response.writeHead(model ? 200 : 404).end(JSON.stringify(scripts.get(model) ?? {}));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}
