// An <img> or <video> cannot send a header, so a file's address carries a token for that one file.

import { and, eq } from "drizzle-orm";
import { jwtVerify, SignJWT } from "jose";
import type { Actor } from "../../db/model/permissions";
import type { Role } from "../../db/model/vocabulary";
import { users } from "../../db/schema/people";
import { roleOfUser } from "../lib/authenticate";
import type { BaseCtx, SignedInCtx } from "../lib/context";
import { computed } from "../lib/database";
import { Problem } from "../lib/problems";
import { derivedKey } from "../lib/secrets";

// An address stays the same for this long, so that a refetched list reloads no picture, and works as long again.
const periodSeconds = 1800;

export async function fileUrl(ctx: SignedInCtx, fileId: string): Promise<string> {
  const period = Math.floor(Date.parse(ctx.now) / 1000 / periodSeconds);
  const token = await new SignJWT()
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(ctx.actor.id)
    .setAudience(fileId)
    .setExpirationTime((period + 2) * periodSeconds)
    .sign(await derivedKey(ctx.env, "file"));
  return `/api/v1/files/${fileId}/content?token=${token}`;
}

function badToken(): never {
  throw new Problem(401, "bad_file_token", "This link is not valid, or has expired. Open the file from its record.");
}

/** The person that the address was given to, with the rights that they have now. */
export async function redeemFileToken(ctx: BaseCtx, fileId: string, token: string): Promise<Actor> {
  const options = { algorithms: ["HS256"], audience: fileId, currentDate: new Date(ctx.now) };
  const { payload } = await jwtVerify(token, await derivedKey(ctx.env, "file"), options).catch(badToken);
  const [actor] = await ctx.read(
    ctx.db
      .select({ id: users.id, client_ids: users.client_ids, role: computed<Role>("role", roleOfUser) })
      .from(users)
      .where(and(eq(users.id, payload.sub ?? ""), eq(users.status, "active"))),
  );
  return actor ?? badToken();
}
