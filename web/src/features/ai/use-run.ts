import { useState } from "react";
import type { AiRequest } from "../../../../db/model/ai-requests";
import type { AiResult, Unfinished } from "../../../../db/model/ai-results";
import { refresh } from "../../data/cache";
import { request as send } from "../../data/http";
import { newId } from "../../data/writes";
import { requestsPath, storeRequest, streamRequest, useAiRequest } from "./ai-api";

export interface Run {
  /** The latest request, as it stands. */
  request: AiRequest | undefined;
  /** As much as has come of its result. */
  progress: Unfinished<AiResult> | undefined;
  /** Resolves once the request is under way. A refusal is thrown. */
  start: (question: object) => Promise<AiRequest>;
}

export function useRun(firstId: string | undefined): Run {
  const [id, setId] = useState(firstId);
  const [progress, setProgress] = useState<{ id: string; result: Unfinished<AiResult> }>();
  const start: Run["start"] = (question) =>
    new Promise((resolve, reject) => {
      const ownId = newId();
      streamRequest({ ...question, id: ownId }, (event) => {
        if (event.type === "progress") return setProgress({ id: ownId, result: event.result });
        storeRequest(event.request);
        if (event.type === "started") setId(ownId);
        resolve(event.request);
      })
        .then(() => reject(new Error("The connection to Revel broke off. Try again.")), reject)
        .finally(() => refresh("client"));
    });
  return { request: useAiRequest(id).data, progress: progress?.id === id ? progress?.result : undefined, start };
}

export async function stopRequest({ id }: AiRequest): Promise<void> {
  storeRequest(await send("POST", `${requestsPath}/${id}/stop`));
}
