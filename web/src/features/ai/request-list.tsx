import { ChevronRight, RotateCw } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { AiRequestSummary } from "../../../../db/model/ai-requests";
import { aiErrors, aiRequestStatuses, aiTools, replySources } from "../../../../db/model/ai-vocabulary";
import { channels, postFormats } from "../../../../db/model/vocabulary";
import { WhenLoaded } from "../../kit/action";
import { ChoiceMark } from "../../kit/fields/marks";
import { useUrlParams } from "../../kit/url-state";
import { buttonClass } from "../../ui/button";
import { formatCount, formatMoment } from "../../ui/format";
import { TimeAgo } from "../../ui/time-ago";
import { useAiRequest } from "./ai-api";
import { RequestView, Verbatim } from "./request-view";
import { Part, UseBar } from "./result-parts";
import { runAgain } from "./tool-page";
import { tools } from "./tools";

const columns =
  "grid w-full grid-cols-[1rem_minmax(0,1fr)_auto] items-center gap-x-3 px-4 text-left xl:grid-cols-[1rem_7rem_minmax(0,1.7fr)_minmax(0,2fr)_9.5rem_8rem_3.5rem_minmax(0,1fr)_5.5rem]";

function Details({ id }: { id: string }): ReactElement {
  return (
    <div className="flex max-w-4xl flex-col gap-3 px-4 pt-2 pb-4 md:pl-11">
      <WhenLoaded query={useAiRequest(id)} what="the request">
        {(request) => {
          const { brief, channel, format } = request.input;
          const facts = [
            request.user_name,
            formatMoment(request.created_at),
            channel && channels[channel],
            format && postFormats[format],
          ];
          const tool = `${tools[request.tool].path}?request=${id}`;
          return (
            <>
              <Part title={facts.filter(Boolean).join(" · ")}>{brief || "No brief was given."}</Part>
              <UseBar>
                <Link to={tool} state={runAgain} className={`${buttonClass()} px-2.5`}>
                  <RotateCw />
                  Run again
                </Link>
                <Link to={tool} className={`${buttonClass("quiet")} px-2.5`}>
                  Open in the tool
                </Link>
              </UseBar>
              <RequestView request={request} />
              <Verbatim label="The prompt" text={request.prompt} />
            </>
          );
        }}
      </WhenLoaded>
    </div>
  );
}

function Row({ request }: { request: AiRequestSummary }): ReactElement {
  const { id, status, error_code, input_tokens, output_tokens } = request;
  const [url, setUrl] = useUrlParams();
  const isOpen = url.get("open") === id;
  return (
    <li className="border-b">
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setUrl({ open: isOpen ? undefined : id }, { replace: true })}
        className={`${columns} group min-h-8 py-1 hover:bg-subtle max-xl:py-2`}
      >
        <ChevronRight className="text-muted transition-transform group-aria-expanded:rotate-90 max-xl:row-span-2" />
        <span className="truncate font-medium">{aiTools[request.tool]}</span>
        <span className="truncate max-xl:order-1 max-xl:text-muted">{request.client_name}</span>
        <span className="truncate text-muted max-xl:hidden">{request.input.brief}</span>
        <span className="flex min-w-0 items-center gap-1.5 max-xl:justify-end">
          <ChoiceMark value={status} />
          <span className="truncate">{error_code ? aiErrors[error_code] : aiRequestStatuses[status]}</span>
        </span>
        <span className="truncate text-muted max-xl:hidden">{replySources[request.source]}</span>
        <span className="text-right text-muted tabular-nums max-xl:hidden">
          {output_tokens === null ? "–" : formatCount((input_tokens ?? 0) + output_tokens)}
        </span>
        <span className="truncate max-xl:hidden">{request.user_name}</span>
        <span className="truncate text-muted max-xl:order-2 max-xl:text-right">
          <TimeAgo moment={request.created_at} />
        </span>
      </button>
      {isOpen && <Details id={id} />}
    </li>
  );
}

export function RequestList({ requests }: { requests: readonly AiRequestSummary[] }): ReactElement {
  return (
    <>
      <p aria-hidden className={`${columns} h-8 border-b text-muted text-xs max-xl:hidden`}>
        <span className="col-start-2">Tool</span>
        <span>Client</span>
        <span>Brief</span>
        <span>Outcome</span>
        <span>Source</span>
        <span className="text-right">Tokens</span>
        <span>By</span>
        <span>When</span>
      </p>
      <ol aria-label="Requests">
        {requests.map((request) => (
          <Row key={request.id} request={request} />
        ))}
      </ol>
    </>
  );
}
