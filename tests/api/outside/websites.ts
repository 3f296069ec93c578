// Websites whose pages a test sets. `PUT /_pages` replaces them all, and `GET /_asked` tells what was fetched since.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export async function startWebsite() {
  let [pages, asked] = [{}, []];
  const server = createServer(async (request, response) => {
    if (request.url === "/_pages") {
      [pages, asked] = [await json(request), []];
      return response.end();
    }
    if (request.url === "/_asked") return response.end(JSON.stringify(asked));
    asked.push(request.url);
    const page = pages[request.url] ?? { status: 404 };
    if (page.hangsUp) return request.socket.destroy();
    response.writeHead(page.status ?? 200, { "Content-Type": "text/html", ...page.headers });
    response.write(Buffer.from((page.body ?? "").repeat(page.times ?? 1), page.encoding ?? "utf8"));
    if (!page.neverEnds) response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}
