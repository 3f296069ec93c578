// The server under stress. SIGUSR2 evicts its room, which by turns keeps its sockets and drops them.
import { openStage } from "../bench/stage.ts";

const [dataDir = "", mailboxUrl = "", port] = process.argv.slice(2);
const stage = await openStage(dataDir, mailboxUrl, Number(port));
let evictions = 0;

process.on("SIGUSR2", () => {
  stage.evictRoom(evictions++ % 2 ? "close" : "hibernate").then(
    () => console.log("evicted"),
    (error) => console.error(`The room was not evicted: ${error}`),
  );
});
