import { type DragEvent, type ReactElement, useState } from "react";
import { type ImportTarget, importLimits, importTargets } from "../../../db/model/import/vocabulary";
import type { Params } from "../data/http";
import { ChooseFile } from "../features/imports/choose-file";
import { PastImports } from "../features/imports/past-imports";
import { Result } from "../features/imports/result";
import { Review } from "../features/imports/review";
import { Page, PageBody } from "../kit/page";
import { useUrlParams } from "../kit/url-state";
import { formatSize } from "../ui/format";
import { notify } from "../ui/toast";

function NewImport(): ReactElement {
  const [url, setUrl] = useUrlParams();
  // The count tells a corrected file from the one before it.
  const [{ file, count }, setChosen] = useState<{ file?: File; count: number }>({ count: 0 });
  const [isOver, setOver] = useState(false);
  const target = Object.keys(importTargets).find((name): name is ImportTarget => name === url.get("target"));
  const setParams = (params: Params): void => setUrl(params, { replace: true });
  const choose = (chosen?: File): void => {
    if (!chosen || chosen.size <= importLimits.bytes) setChosen({ file: chosen, count: count + 1 });
    else notify.error(`An import can have at most ${formatSize(importLimits.bytes)}. Split ${chosen.name}.`);
  };
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") choose(event.dataTransfer.files[0]);
  };

  return (
    <Page title="Import">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a button chooses the file too. */}
      <div
        data-drop-target={isOver || undefined}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
        className="group flex min-h-0 grow flex-col"
      >
        {file && target ? (
          <Review
            key={`${count} ${target}`}
            file={file}
            target={target}
            projectId={url.get("project_id") ?? undefined}
            onParams={setParams}
            onFile={choose}
            onStarted={(id) => setUrl({ id })}
          />
        ) : (
          <PageBody>
            <ChooseFile target={target} file={file} onTarget={(name) => setParams({ target: name })} onFile={choose} />
            <PastImports />
          </PageBody>
        )}
      </div>
    </Page>
  );
}

export function ImportPage(): ReactElement {
  const id = useUrlParams()[0].get("id");
  if (!id) return <NewImport />;
  return (
    <Page title="Import result" parent={{ label: "Import", to: "/import" }}>
      <PageBody>
        <Result id={encodeURIComponent(id)} />
      </PageBody>
    </Page>
  );
}
