import type { ReactElement } from "react";
import { hexColor } from "../../../db/model/colors";

export function Swatches({ colors }: { colors: readonly { hex?: string; name?: string }[] }): ReactElement {
  return (
    <span className="flex min-w-0 flex-col gap-1">
      {colors.map(({ hex = "", name }, place) => (
        <span key={place} className="flex min-w-0 gap-2">
          <span
            className="size-5 shrink-0 rounded-md border border-edge"
            style={{ backgroundColor: hexColor.test(hex) ? hex : undefined }}
          />
          <span className="w-16 shrink-0 text-muted tabular-nums">{hex}</span>
          <span className="min-w-0 wrap-anywhere">{name}</span>
        </span>
      ))}
    </span>
  );
}
