import { FileChartColumn } from "lucide-react";
import type { ReactElement } from "react";
import type { ReportDocument } from "../../../db/model/report-documents";
import { useMediaUrl } from "../features/posts/media-urls";
import { ReportPaper } from "../features/reports/report-paper";
import { EmptyState } from "../ui/states";

const nothingYet = (
  <EmptyState
    icon={FileChartColumn}
    title="Nothing to report yet"
    text="Published posts and finished tasks show here by themselves. You can add commentary and the networks' figures."
  />
);

export function ReportPreview({ document }: { document: ReportDocument }): ReactElement {
  const media = document.posts.flatMap(({ picture }) => (picture ? { ...picture, content_type: "" } : []));
  const mediaUrl = useMediaUrl(media);
  const urlOf = (file_id: string): string | undefined => {
    const url = mediaUrl({ file_id, alt: "", content_type: "" });
    return url && `${url}&thumbnail=true`;
  };
  return <ReportPaper Title="p" empty={nothingYet} {...{ document, urlOf }} />;
}
