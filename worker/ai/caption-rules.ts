import type { CaptionRule } from "../../db/model/ai-prompt";
import type { Channel } from "../../db/model/vocabulary";
import type { Ctx } from "../lib/context";

export async function readCaptionRules(_ctx: Ctx): Promise<(channel: Channel) => CaptionRule> {
  return () => ({ words: "", problemsOf: () => [] });
}
