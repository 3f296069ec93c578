import { Check, Paperclip } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { Link } from "react-router-dom";
import { designBriefText } from "../../../../db/model/design-brief";
import { entities } from "../../../../db/model/entities";
import { refresh } from "../../data/cache";
import { pathOn } from "../../data/feeds";
import { request as send } from "../../data/http";
import { ActionButton } from "../../kit/action";
import { relation } from "../../kit/fields";
import { buttonClass } from "../../ui/button";
import { Swatches } from "../../ui/swatches";
import { notify } from "../../ui/toast";
import { CopyButton, numbered, Part, type ResultProps, UseBar, useTarget } from "./result-parts";
import { originOf } from "./tools";

export function DesignResult({ request, shown, checked }: ResultProps<"design">): ReactElement {
  const { client_id } = request;
  const field = useMemo(() => {
    const params = { client_id, status: "todo,in_progress,review" };
    return relation("Task", "task", { params, isRequired: true, placeholder: "Choose a task" })("task_id");
  }, [client_id]);
  const task = useTarget(field);
  const [attachedTo, setAttachedTo] = useState<string>();
  const { concept, layout, palette = [], typography, shots = [] } = shown;
  const text = checked && designBriefText(checked, originOf(request));

  const attach = async (): Promise<void> => {
    if (!task.id) throw new Error("Choose the task first.");
    await send("POST", pathOn("task", task.id, "comments"), { text });
    refresh("task");
    setAttachedTo(task.id);
    notify.success("Brief attached to the task");
  };

  return (
    <>
      <Part title="Concept">{concept}</Part>
      <Part title="Layout">{layout}</Part>
      <Part title="Palette">{palette.length > 0 && <Swatches colors={palette} />}</Part>
      <Part title="Type">{typography}</Part>
      <Part title="Shots">
        {shots.length > 0 && (
          <ol className="list-decimal pl-5">
            {numbered(shots).map(([place, shot]) => (
              <li key={place}>{shot}</li>
            ))}
          </ol>
        )}
      </Part>
      {text && (
        <UseBar>
          {task.picker}
          {attachedTo && attachedTo === task.id ? (
            <Link to={entities.task.href(attachedTo)} className={`${buttonClass()} px-2.5`}>
              <Check className="text-success" />
              Open task
            </Link>
          ) : (
            <ActionButton variant="primary" icon={Paperclip} action={attach}>
              Attach to task
            </ActionButton>
          )}
          <CopyButton text={text} what="brief" />
        </UseBar>
      )}
    </>
  );
}
