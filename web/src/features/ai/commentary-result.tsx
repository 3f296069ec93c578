import { Check } from "lucide-react";
import { createContext, type ReactElement, use } from "react";
import type { AiResults } from "../../../../db/model/ai-results";
import { ActionButton } from "../../kit/action";
import { CopyButton, Part, type ResultProps, UseBar } from "./result-parts";

/** Given on a report's page, where the draft has somewhere to go. */
export const TakeCommentary = createContext<((draft: AiResults["report_commentary"]) => Promise<void>) | null>(null);

export function CommentaryResult({ shown, checked }: ResultProps<"report_commentary">): ReactElement {
  const take = use(TakeCommentary);
  return (
    <>
      <Part title="Commentary">{shown.commentary}</Part>
      <Part title="Plan for next month">{shown.next_steps}</Part>
      {checked && (
        <UseBar>
          {take && (
            <ActionButton variant="primary" icon={Check} action={() => take(checked)}>
              Add to report
            </ActionButton>
          )}
          <CopyButton text={`${checked.commentary}\n\n${checked.next_steps}`.trim()} what="draft" />
        </UseBar>
      )}
    </>
  );
}
