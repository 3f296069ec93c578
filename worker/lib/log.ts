// Each log line is one JSON object. It never holds a request's address, headers or body, which may carry tokens.
import { AsyncLocalStorage } from "node:async_hooks";

const requestId = new AsyncLocalStorage<string>();

/** Whatever `work` logs, also after its answer, carries this id. */
export function withRequestId<Result>(id: string, work: () => Result): Result {
  return requestId.run(id, work);
}

export function log(level: "info" | "error", message: string, fields: Record<string, unknown>): void {
  console[level](JSON.stringify({ level, message, request_id: requestId.getStore(), ...fields }));
}

const recordId = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const plainName = /^([a-z_]+|[A-Z_]+)$/;

/** For the words of a library or another service, which may quote an address or a key. */
export function withoutSecrets(text: string): string {
  return text
    .slice(0, 1000)
    .replace(/(\w+:\/\/)(?:[^\s/]*@)?([^\s/?#]+)\S*/g, "$1$2")
    .replace(/\b(Bearer|Basic) \S+/gi, "$1 [hidden]")
    .replace(/[\w+/=-]{20,}/g, (word) => (recordId.test(word) || plainName.test(word) ? word : "[hidden]"));
}
