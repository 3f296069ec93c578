// npm runs this before it packs the project, also for an install from a git URL.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./lib/lock.mjs";
import { packedLockfile } from "./lib/unpack.mjs";

copyFileSync(join(root, "package-lock.json"), join(root, packedLockfile));
