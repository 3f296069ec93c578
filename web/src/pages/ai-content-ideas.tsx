import type { ReactElement } from "react";
import { ToolPage } from "../features/ai/tool-page";

export function ContentIdeasPage(): ReactElement {
  return <ToolPage tool="content_ideas" />;
}
