import { Sparkles } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { useWatch } from "react-hook-form";
import { Link } from "react-router-dom";
import type { AiStatus } from "../../../../db/model/ai-requests";
import type { AiTool } from "../../../../db/model/ai-vocabulary";
import { request as send } from "../../data/http";
import type { Values } from "../../data/pending";
import { useRecord } from "../../data/records";
import type { Field } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { Button } from "../../ui/button";
import { closeAllDialogs } from "../../ui/dialog";
import { EmptyState } from "../../ui/states";
import { hasGuidelines } from "./guidelines-result";
import { PasteSteps } from "./paste-steps";
import { isAtCap, ProviderNote } from "./provider-note";
import { RequestView } from "./request-view";
import { tools } from "./tools";
import { useRun } from "./use-run";

function GuidelinesNote({ clientId }: { clientId: string }): ReactNode {
  const client = useRecord("client", clientId).data;
  if (!client) return null;
  return hasGuidelines(client) ? (
    <p className="text-muted">Follows the client's brand guidelines and approved posts.</p>
  ) : (
    <p className="text-muted">
      {client.name} has no brand guidelines yet.{" "}
      <Link
        to={`${tools.brand_guidelines.path}?client_id=${clientId}`}
        onClick={closeAllDialogs}
        className="link underline"
      >
        Draft them
      </Link>
    </p>
  );
}

interface WorkbenchProps {
  tool: AiTool;
  status: AiStatus;
  initial: Values;
  /** In place of the tool's own. */
  fields?: Field[];
  /** The request whose result shows first. */
  requestId?: string;
  runsAtOnce?: boolean;
  onRequest?: (id: string) => void;
  onPutOnPost?: () => void;
}

/** A tool's form, beside its result. */
export function Workbench(props: WorkbenchProps): ReactElement {
  const { tool, status, initial, fields = tools[tool].fields, requestId, runsAtOnce, onRequest, onPutOnPost } = props;
  const { icon, text, submitLabel } = tools[tool];
  const form = useFieldForm(fields, { ...tools[tool].initial, ...initial });
  const clientId = useWatch({ control: form.state.control, name: "client_id" });
  const run = useRun(requestId);
  const [pasting, setPasting] = useState<{ question: object; prompt: string }>();
  const [prefersPasting, setPrefersPasting] = useState(false);
  const canAsk = status.provider !== null && !isAtCap(status);
  const asks = canAsk && !prefersPasting;
  const [submit, output] = [useRef<HTMLButtonElement>(null), useRef<HTMLElement>(null)];

  const isDue = useRef(runsAtOnce);
  useEffect(() => {
    if (isDue.current) submit.current?.form?.requestSubmit();
    isDue.current = false;
  });

  const ask = async ({ client_id, brief, channel, format, count, post_id }: Values): Promise<void> => {
    if (run.request?.status === "running") return;
    const post = client_id === initial.client_id ? post_id : null;
    const question = { tool, client_id, brief, channel, format, count, post_id: post };
    if (asks) {
      const { id } = await run.start(question);
      setPasting(undefined);
      onRequest?.(id);
    } else setPasting({ question, ...(await send<{ prompt: string }>("POST", "/ai/prompt", question)) });
    // On a phone the result stands below the form.
    output.current?.scrollIntoView({ block: "nearest" });
  };

  const check = async (reply: string): Promise<string | null> => {
    const { id, error_detail } = await run.start({ ...pasting?.question, reply });
    if (!error_detail) setPasting(undefined);
    onRequest?.(id);
    return error_detail;
  };

  return (
    <div className="flex min-h-0 grow max-lg:flex-col max-lg:overflow-y-auto">
      <Form
        form={form}
        onSubmit={ask}
        className="flex shrink-0 flex-col gap-3 p-4 max-lg:border-b lg:w-88 lg:overflow-y-auto lg:border-r"
      >
        <FormFields fields={fields} focusesFirst={fields.length === 1} />
        <div className="flex flex-wrap gap-2">
          <FormProblem />
          <SubmitButton ref={submit} icon={asks ? Sparkles : undefined} isDisabled={run.request?.status === "running"}>
            {asks ? submitLabel : "Get prompt"}
          </SubmitButton>
          {canAsk && (
            <Button variant="quiet" onPress={() => setPrefersPasting(asks)}>
              {asks ? "Use another assistant" : "Use the provider"}
            </Button>
          )}
        </div>
        <div className="flex flex-col gap-2 text-xs">
          {!["brand_guidelines", "report_commentary"].includes(tool) && typeof clientId === "string" && (
            <GuidelinesNote clientId={clientId} />
          )}
          {(asks || !canAsk) && <ProviderNote status={status} />}
        </div>
      </Form>
      <section
        ref={output}
        aria-label="Result"
        className="relative flex min-w-0 grow flex-col p-4 max-lg:min-h-80 max-lg:shrink-0 lg:overflow-y-auto"
      >
        {pasting || run.request ? (
          <div className="max-w-3xl">
            {pasting ? (
              <PasteSteps prompt={pasting.prompt} check={check} />
            ) : (
              run.request && <RequestView request={run.request} progress={run.progress} onPutOnPost={onPutOnPost} />
            )}
          </div>
        ) : (
          <EmptyState icon={icon} title="The result shows here" text={text} />
        )}
      </section>
    </div>
  );
}
