import { CircleX, LoaderCircle, Square, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { AiRequestSummary } from "../../../../db/model/ai-requests";
import type { AiResult, Unfinished } from "../../../../db/model/ai-results";
import type { AiTool } from "../../../../db/model/ai-vocabulary";
import { ActionButton } from "../../kit/action";
import { formatCount } from "../../ui/format";
import { CaptionResult } from "./caption-result";
import { CommentaryResult } from "./commentary-result";
import { DesignResult } from "./design-result";
import { GuidelinesResult } from "./guidelines-result";
import { IdeasResult } from "./ideas-result";
import { numbered, type ResultProps } from "./result-parts";
import { originOf } from "./tools";
import { stopRequest } from "./use-run";

const results: { [Tool in AiTool]: (props: ResultProps<Tool>) => ReactElement } = {
  brand_guidelines: GuidelinesResult,
  content_ideas: IdeasResult,
  caption: CaptionResult,
  design: DesignResult,
  report_commentary: CommentaryResult,
};

export function Verbatim({ label, text }: { label: string; text: string }): ReactNode {
  return (
    text && (
      <details>
        <summary className="w-fit text-muted hover:text-ink pointer-coarse:py-3">{label}</summary>
        <pre className="mt-1.5 whitespace-pre-wrap rounded-md bg-subtle p-3 font-sans text-xs wrap-anywhere">
          {text}
        </pre>
      </details>
    )
  );
}

function costOf({ input_tokens, output_tokens, duration_ms }: AiRequestSummary): (string | false)[] {
  return [
    output_tokens !== null && `${formatCount(input_tokens ?? 0)} tokens in, ${formatCount(output_tokens)} out`,
    duration_ms !== null && `${formatCount(Math.ceil(duration_ms / 1000))} s`,
  ];
}

const states = { running: "Writing…", stopped: "Stopped", succeeded: "Finished", failed: "Failed" };

interface RequestViewProps extends Pick<ResultProps<AiTool>, "request" | "onPutOnPost"> {
  progress?: Unfinished<AiResult>;
}

/** How a request stands, with its result and what can be done with that. */
export function RequestView({ request, progress, onPutOnPost }: RequestViewProps): ReactElement {
  const { status, result, error_detail, warnings } = request;
  const Result = results[request.tool] as (props: ResultProps<AiTool>) => ReactElement;
  const shown = result ?? (status === "failed" ? undefined : progress);
  return (
    <div className="relative flex min-w-0 flex-col gap-3">
      <h2 className="sr-only">Result</h2>
      <div className="flex min-h-control items-center gap-2">
        {status === "running" && <LoaderCircle className="animate-spin text-muted" />}
        <p className="min-w-0 grow text-muted wrap-anywhere">
          <span role="status" className="font-medium text-ink">
            {states[status]}
          </span>
          {["", request.client_name, originOf(request), ...costOf(request)]
            .filter((part) => part !== false)
            .join(" · ")}
        </p>
        {status === "running" && (
          <ActionButton icon={Square} action={() => stopRequest(request)}>
            Stop
          </ActionButton>
        )}
      </div>
      {error_detail && (
        <p role="alert" className="flex gap-2 text-danger wrap-anywhere">
          <CircleX className="mt-0.5" />
          {error_detail}
        </p>
      )}
      {numbered(warnings).map(([place, warning]) => (
        <p key={place} className="flex gap-2 text-warning wrap-anywhere">
          <TriangleAlert className="mt-0.5" />
          {warning}
        </p>
      ))}
      {status === "stopped" && (
        <p className="text-muted">The reply is unfinished, so it was not checked and cannot be used.</p>
      )}
      {shown && <Result key={request.id} {...{ request, shown, onPutOnPost }} checked={result ?? undefined} />}
      {!result && <Verbatim label="The reply as it came" text={request.reply} />}
    </div>
  );
}
