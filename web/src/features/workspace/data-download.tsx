import { useQuery } from "@tanstack/react-query";
import { Download, FileArchive } from "lucide-react";
import type { ReactElement } from "react";
import type { ExportPart } from "../../../../db/model/export";
import { download } from "../../data/download";
import { get } from "../../data/http";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { formatSize } from "../../ui/format";
import { Item, ItemList, SettingGroup } from "../../ui/settings";

function Parts({ kind, of }: { kind: ExportPart["kind"]; of: ExportPart[] }): ReactElement {
  const parts = of.filter((part) => part.kind === kind);
  if (!parts.length) return <p className="text-muted">Nobody has uploaded a file yet.</p>;
  return (
    <ItemList>
      {parts.map(({ path, file_name, bytes }, index) => (
        <Item
          key={path}
          icon={FileArchive}
          title={file_name}
          text={bytes === null ? "One JSON file for each table" : `About ${formatSize(bytes)}`}
        >
          <ActionButton icon={Download} action={() => download(path, {}, file_name)}>
            Download {parts.length > 1 ? `${kind}, part ${index + 1}` : kind}
          </ActionButton>
        </Item>
      ))}
    </ItemList>
  );
}

export function DataDownload(): ReactElement {
  const query = useQuery({
    queryKey: ["export"],
    queryFn: ({ signal }) => get<{ items: ExportPart[] }>("/export", {}, signal),
    gcTime: 0,
  });
  return (
    <WhenLoaded query={query} what="the downloads">
      {({ items }) => (
        <>
          <SettingGroup
            title="Records"
            text="All data, with its history and the trash. Passwords, tokens and keys are left out."
          >
            <Parts kind="records" of={items} />
          </SettingGroup>
          <SettingGroup title="Files" text="Attachments, the media of posts, pictures and logos.">
            <Parts kind="files" of={items} />
          </SettingGroup>
          <SettingGroup title="Backups" text="A download is for your archive or another tool, and cannot be restored.">
            <p>
              Whoever runs Revel for you makes backups with <code className="whitespace-nowrap">npm run backup</code>.
            </p>
          </SettingGroup>
        </>
      )}
    </WhenLoaded>
  );
}
