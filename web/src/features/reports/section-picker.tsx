import { ArrowDown, ArrowUp } from "lucide-react";
import { type ReactElement, useState } from "react";
import { type ReportSection, reportSections } from "../../../../db/model/report-vocabulary";
import { toggledIn } from "../../../../db/model/values";
import { valuesOf } from "../../../../db/model/vocabulary";
import type { PickerProps } from "../../kit/fields/field";
import { Button } from "../../ui/button";
import { useKeepOnLeave } from "../../ui/popover";

/** Which sections a report has, and in what order. */
export function SectionPicker({ record, onPick }: PickerProps): ReactElement {
  const { sections = [] } = record as { sections?: ReportSection[] };
  const [order, setOrder] = useState([...new Set([...sections, ...valuesOf(reportSections)])]);
  const [chosen, setChosen] = useState(sections);
  const toggle = (section: ReportSection): void => setChosen(toggledIn(chosen, section));
  const move = (section: ReportSection, to: number): void =>
    setOrder(order.filter((other) => other !== section).toSpliced(Math.max(0, to), 0, section));
  const ordered = order.filter((section) => chosen.includes(section));
  const pick = (): void => onPick({ sections: ordered });
  useKeepOnLeave(ordered.length > 0 && ordered.join() !== sections.join(), pick);
  return (
    <>
      <ol aria-label="Sections" className="min-h-0 w-72 max-w-full overflow-y-auto p-1">
        {order.map((section, place) => (
          <li key={section} className="flex items-center rounded-md pl-2 hover:bg-hover">
            <label className="flex min-h-control grow items-center gap-2">
              <input type="checkbox" checked={chosen.includes(section)} onChange={() => toggle(section)} />
              {reportSections[section]}
            </label>
            <Button
              variant="quiet"
              icon={ArrowUp}
              aria-label={`Move ${reportSections[section]} up`}
              onPress={() => move(section, place - 1)}
            />
            <Button
              variant="quiet"
              icon={ArrowDown}
              aria-label={`Move ${reportSections[section]} down`}
              onPress={() => move(section, place + 1)}
            />
          </li>
        ))}
      </ol>
      <div className="flex shrink-0 justify-end border-t p-2">
        <Button variant="primary" isDisabled={!chosen.length} onPress={pick}>
          Set sections
        </Button>
      </div>
    </>
  );
}
