import type { ReactNode } from "react";
import type { Loaded } from "../../data/records";
import { Button } from "../../ui/button";

/** A list of a few records within a panel, which says so in one line if it cannot load. */
export function ShortList<Item>({
  of,
  children,
}: {
  of: Loaded<Item[]>;
  children: (items: Item[]) => ReactNode;
}): ReactNode {
  if (of.data) return <ul className="empty:hidden">{children(of.data)}</ul>;
  return (
    of.error && (
      <p className="flex items-center justify-between gap-2 pl-2 text-muted">
        {of.error.message}
        <Button onPress={of.retry}>Retry</Button>
      </p>
    )
  );
}
