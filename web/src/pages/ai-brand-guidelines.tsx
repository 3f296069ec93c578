import type { ReactElement } from "react";
import { ToolPage } from "../features/ai/tool-page";

export function BrandGuidelinesPage(): ReactElement {
  return <ToolPage tool="brand_guidelines" />;
}
