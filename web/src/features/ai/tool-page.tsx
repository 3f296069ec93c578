import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Link, useLocation } from "react-router-dom";
import type { AiRequest } from "../../../../db/model/ai-requests";
import type { AiTool } from "../../../../db/model/ai-vocabulary";
import type { Client } from "../../../../db/model/clients";
import { get } from "../../data/http";
import type { Values } from "../../data/pending";
import { WhenLoaded } from "../../kit/action";
import { Page } from "../../kit/page";
import { useUrlParams } from "../../kit/url-state";
import { buttonClass } from "../../ui/button";
import { requestsPath, useAiStatus } from "./ai-api";
import { tools } from "./tools";
import { Workbench } from "./workbench";

/** The history sends this along to run a request again. An address alone never starts one. */
export const runAgain = { runsAgain: true };

interface Start {
  initial: Values;
  requestId?: string;
}

/** The form begins with the input of `?request=`, or the client of `?client_id=`. */
async function readStart(tool: AiTool, url: URLSearchParams): Promise<Start> {
  const [requestId, clientId] = ["request", "client_id"].map((name) => encodeURIComponent(url.get(name) ?? ""));
  const request = requestId ? await get<AiRequest>(`${requestsPath}/${requestId}`) : undefined;
  if (request?.tool === tool) {
    const { client_id, client_name, input } = request;
    return {
      requestId,
      initial: { client_id, client_name, ...input, format: input.format ?? tools[tool].initial.format },
    };
  }
  const client = clientId ? await get<Client>(`/clients/${clientId}`) : undefined;
  return { initial: client ? { client_id: client.id, client_name: client.name } : {} };
}

interface Opening {
  tool: AiTool;
  url: URLSearchParams;
  runsAgain: boolean;
  onRequest: (id: string) => void;
}

function OpenedTool(props: Opening): ReactElement {
  const [{ tool, url, runsAgain }] = useState(props);
  const status = useAiStatus();
  const start = useQuery({
    queryKey: ["ai start", tool, url.toString()],
    queryFn: () => readStart(tool, url),
    staleTime: Infinity,
  });
  return (
    <WhenLoaded query={status} what="the tool">
      {(loaded) => (
        <WhenLoaded query={start} what="the request">
          {({ initial, requestId }) => (
            <Workbench
              {...{ tool, initial }}
              status={loaded}
              requestId={runsAgain ? undefined : requestId}
              runsAtOnce={runsAgain}
              onRequest={props.onRequest}
            />
          )}
        </WhenLoaded>
      )}
    </WhenLoaded>
  );
}

export function ToolPage({ tool }: { tool: AiTool }): ReactElement {
  const [url, setUrl] = useUrlParams();
  const runsAgain = useLocation().state?.runsAgain === true;
  return (
    <Page
      title={tools[tool].title}
      parent={{ label: "AI Tools", to: "/ai" }}
      actions={
        <Link to={`/ai/history?tool=${tool}`} className={`${buttonClass("quiet")} px-2.5`}>
          <History />
          <span className="max-md:sr-only">History</span>
        </Link>
      }
    >
      <div className="flex min-h-0 grow basis-0 flex-col">
        <OpenedTool
          {...{ tool, url, runsAgain }}
          onRequest={(request) => setUrl({ request, client_id: undefined }, { replace: true })}
        />
      </div>
    </Page>
  );
}
