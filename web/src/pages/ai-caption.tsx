import type { ReactElement } from "react";
import { ToolPage } from "../features/ai/tool-page";

export function CaptionPage(): ReactElement {
  return <ToolPage tool="caption" />;
}
