import type { ReactElement } from "react";
import { Keys } from "../ui/keys";

export const shortcuts: Record<string, [does: string, keys: string][]> = {
  Anywhere: [
    ["Search, or run a command", "mod K"],
    ["Search this list", "/"],
    ["Create on this page", "C"],
    ["Show or hide the sidebar", "mod B"],
    ["Close a menu, dialog or panel", "Esc"],
    ["Go to the pop-up, to undo", "Alt T"],
    ["Show these shortcuts", "?"],
  ],
  Tables: [
    ["Move between cells", "← ↑ ↓ →"],
    ["First or last column", "Home End"],
    ["Move 15 rows", "PgUp PgDn"],
    ["Open the record, or edit the cell", "Enter"],
    ["Rename the record", "F2"],
    ["Tick a row's checkbox", "Space"],
    ["Save and go to the next cell", "Tab"],
  ],
  Boards: [
    ["Move between cards", "← ↑ ↓ →"],
    ["Open the card", "Enter"],
    ["Pick up or drop the card", "Space"],
    ["Put the card back", "Esc"],
  ],
  Timeline: [
    ["Pick up or drop the bar", "Space"],
    ["Move it by a day", "← →"],
    ["Move it by a week", "↑ ↓"],
    ["Change its end", "Shift ← →"],
    ["Change its start", "Alt ← →"],
  ],
  Writing: [
    ["Save a value", "Enter"],
    ["Save a long text or comment", "mod Enter"],
    ["Cancel the edit", "Esc"],
    ["Mention someone in a comment", "@"],
    ["Add a copied file to the open record", "mod V"],
  ],
};

export function ShortcutTable({ Heading }: { Heading: "h2" | "h3" }): ReactElement {
  return (
    <div className="grid gap-x-8 gap-y-4 md:grid-cols-2">
      {Object.entries(shortcuts).map(([group, lines]) => (
        <section key={group}>
          <Heading className="mb-1 font-semibold">{group}</Heading>
          <dl>
            {lines.map(([does, keys]) => (
              <div key={does} className="flex min-h-7 items-center justify-between gap-2">
                <dt>{does}</dt>
                <dd className="flex">
                  <Keys of={keys} />
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
