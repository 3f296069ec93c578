import type { ReactElement } from "react";
import { ToolPage } from "../features/ai/tool-page";

export function DesignPage(): ReactElement {
  return <ToolPage tool="design" />;
}
