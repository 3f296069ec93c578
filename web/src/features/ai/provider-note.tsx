import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { AiStatus } from "../../../../db/model/ai-requests";
import { aiProviders } from "../../../../db/model/ai-vocabulary";
import { may } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { closeAllDialogs } from "../../ui/dialog";
import { formatCount } from "../../ui/format";

export function isAtCap({ monthly_cap, used_this_month }: AiStatus): boolean {
  return monthly_cap !== null && used_this_month >= monthly_cap;
}

export function usageText({ monthly_cap, used_this_month }: AiStatus): string {
  const used = formatCount(used_this_month);
  return `Requests this month: ${monthly_cap === null ? used : `${used} of ${formatCount(monthly_cap)}`}.`;
}

/** Says who will write the reply. */
export function ProviderNote({ status }: { status: AiStatus }): ReactElement {
  const { provider, model } = status;
  const mayManage = may(useMe(), "ai_settings.manage");
  const byHand = "You get the finished prompt to copy into any assistant, and paste its reply back.";
  const text = !provider
    ? `No AI provider is connected. ${byHand}`
    : isAtCap(status)
      ? `This month's cap is used up. ${byHand}`
      : `Replies come from ${model} (${aiProviders[provider]}). ${usageText(status)}`;
  return (
    <p className="text-muted wrap-anywhere">
      {text}{" "}
      {mayManage && (
        <Link to="/ai/settings" onClick={closeAllDialogs} className="link underline">
          {provider ? "AI Settings" : "Connect a provider"}
        </Link>
      )}
    </p>
  );
}
