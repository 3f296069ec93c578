import { CalendarCheck } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { buttonClass } from "../../ui/button";

export function MyWeekLink(): ReactElement {
  return (
    <Link to="/tasks/my-week" className={`${buttonClass()} px-2.5`}>
      <CalendarCheck className="max-md:hidden" />
      My week
    </Link>
  );
}
