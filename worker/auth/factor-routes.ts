import { Hono } from "hono";
import { z } from "zod";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { route } from "../lib/route";
import { Challenge, challengeFactor, EnrolledFactor, enrollFactor, unenrollFactor, verifyFactor } from "./factors";
import { AuthSession, CodeEntry, Enrollment, FactorVerification, ownAccount } from "./protocol";
import {
  deleteRecoveryCodes,
  makeRecoveryCodes,
  NewRecoveryCodes,
  RecoveryCodeStatus,
  recoveryCodeStatus,
  useRecoveryCode,
} from "./recovery-codes";
import { issueTokens } from "./sessions";

const Removed = z.object({ id: z.string() });

const makeCodes = route({ ...ownAccount, summary: "Make new recovery codes", answers: NewRecoveryCodes }, (ctx) =>
  commit(ctx, () => makeRecoveryCodes(ctx)),
);

export const factorRoutes = new Hono<AppEnv>()
  .get(
    "/recovery-codes",
    route({ ...ownAccount, summary: "Count one's recovery codes", answers: RecoveryCodeStatus }, recoveryCodeStatus),
  )
  .post("/recovery-codes", makeCodes)
  .post("/recovery-codes/regenerate", makeCodes)
  .post(
    "/recovery-codes/verify",
    route(
      { ...ownAccount, summary: "Pass with a recovery code", json: CodeEntry, answers: AuthSession },
      async (ctx, { json }) => issueTokens(ctx, await useRecoveryCode(ctx, json.code)),
    ),
  )
  .delete(
    "/recovery-codes",
    route({ ...ownAccount, summary: "Remove one's recovery codes", answers: Removed }, (ctx) =>
      commit(ctx, () => deleteRecoveryCodes(ctx)),
    ),
  )
  .post(
    "/",
    route(
      { ...ownAccount, summary: "Set up an authenticator app", json: Enrollment, answers: EnrolledFactor },
      (ctx, { json }) => commit(ctx, () => enrollFactor(ctx, json)),
    ),
  )
  .post(
    "/:id/challenge",
    route({ ...ownAccount, summary: "Begin to enter a code", answers: Challenge }, (ctx, { id }) =>
      commit(ctx, () => challengeFactor(ctx, id)),
    ),
  )
  .post(
    "/:id/verify",
    route(
      { ...ownAccount, summary: "Pass with a code", json: FactorVerification, answers: AuthSession },
      async (ctx, { id, json }) => issueTokens(ctx, await verifyFactor(ctx, id, json)),
    ),
  )
  .delete(
    "/:id",
    route({ ...ownAccount, summary: "Remove an authenticator app", answers: Removed }, (ctx, { id }) =>
      commit(ctx, () => unenrollFactor(ctx, id)),
    ),
  );
