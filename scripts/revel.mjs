#!/usr/bin/env node
// `npx revel`. Plain JavaScript, as it runs on whatever Node the machine has.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, join, resolve, sep } from "node:path";
import { whenLauncherEnds } from "./lib/launchers.mjs";
import { root } from "./lib/lock.mjs";
import { unpack } from "./lib/unpack.mjs";

const usage = `npx revel [COMMAND]

  start     Serves Revel on PORT (8787), with its data in DATA_DIR (.data). This is the default.
  demo      The same with a made-up agency
  deploy    Puts Revel on Cloudflare
  backup    Writes a workspace to a file
  restore   Reads a workspace from a file

The last three take --help.`;

const [command = "start", ...args] = process.argv.slice(2);
const takesArguments = ["deploy", "backup", "restore"].includes(command);
if (["--help", "-h", "help"].includes(command)) {
  console.log(usage);
  process.exit(0);
}
if (!takesArguments && (args.length || !["start", "demo"].includes(command))) {
  console.error(`Revel does not know "${[command, ...args].join(" ")}".\n\n${usage}`);
  process.exit(1);
}

// Node runs no TypeScript under node_modules, and an installed package lacks the tools that build it.
const app = root.includes(`${sep}node_modules${sep}`) ? await unpack(resolve(".revel")) : root;

/** @type {import("node:child_process").ChildProcess | undefined} */
let child;
let isStopping = false;
const stop = () => {
  isStopping = true;
  child?.kill();
};
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
whenLauncherEnds(stop);

/** @param {string} node @param {string[]} script */
async function run(node, script) {
  child = spawn(node, script, {
    cwd: app,
    stdio: "inherit",
    env: {
      ...process.env,
      PATH: [join(app, "node_modules", ".bin"), process.env.PATH].join(delimiter),
      DATA_DIR: resolve(process.env.DATA_DIR || ".data"),
      INIT_CWD: process.cwd(),
    },
  });
  const [code] = await once(child, "exit");
  if (code !== 0 || isStopping) process.exit(code ?? 1);
}

await run(process.execPath, [join("scripts", "install.mjs")]);
await run(join(app, "node_modules", "node", "bin", "node"), [join("scripts", `${command}.ts`), ...args]);
