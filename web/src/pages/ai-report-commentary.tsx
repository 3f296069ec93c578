import type { ReactElement } from "react";
import { ToolPage } from "../features/ai/tool-page";

export function ReportCommentaryPage(): ReactElement {
  return <ToolPage tool="report_commentary" />;
}
