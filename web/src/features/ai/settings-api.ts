import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { AiSettings, AiSettingsPatch } from "../../../../db/model/ai-settings";
import { queryClient, refresh } from "../../data/cache";
import { get, request } from "../../data/http";
import { notify } from "../../ui/toast";

export const settingsPath = "/settings/ai";
const queryKey = ["workspace", "ai settings"];

export function useAiSettings(): UseQueryResult<AiSettings> {
  return useQuery({ queryKey, queryFn: ({ signal }) => get<AiSettings>(settingsPath, {}, signal) });
}

export async function saveSettings(patch: AiSettingsPatch, success = "Settings saved"): Promise<AiSettings> {
  const saved = await request<AiSettings>("PATCH", settingsPath, patch);
  queryClient.setQueryData(queryKey, saved);
  refresh("workspace");
  notify.success(success);
  return saved;
}
