import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { host } from "./ports.ts";

interface Mail {
  from: string;
  to: string | string[];
  reply_to?: string;
  subject: string;
  text: string;
  attachments?: { filename: string; content: string }[];
}

/** What people wrote must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}

/** Gives what to print of it. */
function keep(dataDir: string, name: string, { from, to, reply_to, subject, text, attachments = [] }: Mail): string {
  const headers = [`From: ${from}`, `To: ${[to].flat().join(", ")}`, `Subject: ${subject}`];
  if (reply_to) headers.push(`Reply-To: ${reply_to}`);
  for (const { filename, content } of attachments) {
    const file = join(dataDir, "mail-attachments", basename(name, ".txt"), basename(filename));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { encoding: "base64", mode: 0o600 });
    headers.push(`Attachment: ${file}`);
  }
  const letter = `${headers.join("\n")}\n\n${text}\n`;
  const folder = join(dataDir, "mail");
  mkdirSync(folder, { recursive: true });
  // Moved into place, so that whoever watches the folder never reads half a mail.
  const draft = join(dataDir, "mail.tmp");
  writeFileSync(draft, letter, { mode: 0o600 });
  renameSync(draft, join(folder, name));
  return `\nMail, kept as ${join(folder, name)}\n${printable(letter)}`;
}

/** Takes the local server's mail, prints it and keeps it in the data folder. Gives the address to post it to. */
export async function openMailbox(dataDir: string, { isQuiet = false } = {}): Promise<string> {
  const path = `/${randomUUID()}`;
  let count = 0;
  const server = createServer(async (request, response) => {
    if (request.url !== path) return void response.writeHead(404).end();
    try {
      const mail = (await json(request)) as Mail;
      const kept = keep(
        dataDir,
        `${new Date().toISOString().replaceAll(":", "")}-${String(++count).padStart(4, "0")}.txt`,
        mail,
      );
      if (!isQuiet) console.log(kept);
      response.writeHead(204).end();
    } catch (error) {
      console.error(`A mail could not be kept: ${error}`);
      response.writeHead(500).end();
    }
  });
  await once(server.listen(0, host).unref(), "listening");
  return `http://${host}:${(server.address() as AddressInfo).port}${path}`;
}
