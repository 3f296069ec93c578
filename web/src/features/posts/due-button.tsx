import { AlarmClock } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useMatchCount } from "../../data/matching";
import { figureParams } from "../../kit/collection/figure-params";
import type { Collection } from "../../kit/collection/use-collection";
import { searchWith } from "../../kit/url-state";
import { buttonClass } from "../../ui/button";
import { formatCount } from "../../ui/format";

const due = { is_due: "true" };

/** Leads to the list of those among the shown posts that wait to be published. */
export function DueButton({ of: { filters, figure } }: { of: Collection }): ReactNode {
  const { client_id, owner_id, channel } = filters;
  const params = { client_id, owner_id, channel, ...due };
  const { data: count } = useMatchCount("post", params, true);
  if (!count || figure) return null;
  return (
    <Link
      to={`/content-calendar?${searchWith({ ...params, sort: "publish_at", ...figureParams("Due", due) }, "")}`}
      className={`${buttonClass()} px-2.5`}
    >
      <AlarmClock className="text-warning" />
      {formatCount(count)} due
    </Link>
  );
}
