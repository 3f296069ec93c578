// A small client of the HTTP API, for the demo and the tests.

export interface ApiClient {
  get<Answer>(path: string): Promise<Answer>;
  post<Answer>(path: string, body?: unknown): Promise<Answer>;
  put<Answer>(path: string, body?: unknown): Promise<Answer>;
  patch<Answer>(path: string, body?: unknown): Promise<Answer>;
  delete<Answer>(path: string): Promise<Answer>;
  /** Posts a file as the body. */
  upload<Answer>(path: string, file: string | Uint8Array<ArrayBuffer>, type?: string): Promise<Answer>;
  /** Every item of a list, through all its pages. */
  all<Item>(path: string): Promise<Item[]>;
  raw(method: string, path: string, body?: string | Uint8Array<ArrayBuffer>, type?: string): Promise<Response>;
}

/** A refusal is thrown as an error that carries the problem's fields. */
export function apiClient(
  send: (url: string, init: RequestInit) => Promise<Response>,
  base: string,
  token?: string,
): ApiClient {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const raw: ApiClient["raw"] = (method, path, body, type = "application/json") =>
    send(base + path, { method, headers: { ...headers, "Content-Type": type }, body });
  const ask = async <Answer>(...[method, path, body, type]: Parameters<ApiClient["raw"]>): Promise<Answer> => {
    const response = await raw(method, path, body, type);
    const text = await response.text();
    const answer = text ? JSON.parse(text) : undefined;
    if (response.ok) return answer;
    throw Object.assign(new Error(`${method} ${path}: ${response.status} ${answer?.detail ?? answer?.message}`), {
      ...answer,
      status: response.status,
    });
  };
  const call = <Answer>(method: string, path: string, body?: unknown): Promise<Answer> =>
    ask(method, path, JSON.stringify(body));
  const all = async <Item>(path: string, cursor = ""): Promise<Item[]> => {
    const page = await call<{ items: Item[]; next_cursor: string | null }>(
      "GET",
      `${path}${path.includes("?") ? "&" : "?"}limit=200&cursor=${cursor}`,
    );
    return page.next_cursor ? [...page.items, ...(await all<Item>(path, page.next_cursor))] : page.items;
  };
  return {
    raw,
    all,
    upload: (path, file, type) => ask("POST", path, file, type),
    get: (path) => call("GET", path),
    post: (path, body) => call("POST", path, body),
    put: (path, body) => call("PUT", path, body),
    patch: (path, body) => call("PATCH", path, body),
    delete: (path) => call("DELETE", path),
  };
}
