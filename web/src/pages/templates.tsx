import {
  CalendarRange,
  FileText,
  FolderKanban,
  LayoutTemplate,
  ListChecks,
  ListTree,
  Plus,
  SearchX,
} from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { can } from "../../../db/model/permissions";
import type { PlanTemplate } from "../../../db/model/plan-templates";
import { reportSections } from "../../../db/model/report-vocabulary";
import type { ReportTemplate } from "../../../db/model/reports";
import { searchTextOf, termsOf } from "../../../db/model/search-text";
import type { Template } from "../../../db/model/templates";
import { useMe } from "../data/me";
import { failureText } from "../data/messages";
import { useAllRecords } from "../data/records";
import { FillButton } from "../features/content-plans/plan-views";
import { slotText, weekdays } from "../features/content-plans/rhythm";
import { openTemplateDialog, TemplatePeek } from "../features/content-plans/template-views";
import { type Card, LinesSketch, Shelf } from "../features/library/shelf";
import { openNewReportTemplate, ReportTemplatePeek, StartReportButton } from "../features/reports/template-views";
import { openTemplateEditor } from "../features/work/template-actions";
import { factsOf } from "../features/work/template-fields";
import { ScheduleSketch } from "../features/work/template-outline";
import { ApplyButton, WorkTemplatePeek } from "../features/work/template-peek";
import { Page, PageBody } from "../kit/page";
import { SearchInput } from "../kit/search-input";
import { searchWith, useUrlParams } from "../kit/url-state";
import { useParamTabs } from "../kit/view-tabs";
import { Button } from "../ui/button";
import { counted } from "../ui/format";
import { Menu, MenuItem } from "../ui/menu";
import { EmptyState, ErrorState, SkeletonRows } from "../ui/states";

const shelves = {
  project: {
    label: "Projects",
    one: "Project",
    icon: FolderKanban,
    text: "Tasks, dates and dependencies from one start date.",
  },
  task: { label: "Tasks", one: "Task", icon: ListTree, text: "One task with its subtasks, for any project." },
  checklist: { label: "Checklists", one: "Checklist", icon: ListChecks, text: "Items to tick off in a task." },
  plan: {
    label: "Content plans",
    one: "Content plan",
    icon: CalendarRange,
    text: "A weekly rhythm that fills a month.",
  },
  report: { label: "Reports", one: "Report", icon: FileText, text: "The sections of a client's report." },
};
type ShelfName = keyof typeof shelves;
const shelfNames = Object.keys(shelves) as ShelfName[];

const peeks: Partial<Record<ShelfName, () => ReactElement>> = { plan: TemplatePeek, report: ReportTemplatePeek };

type Entry = Card & { shelf: ShelfName; contents: string[] };

const peekAt = (id: string): Card["to"] => ({ search: searchWith({ open: id }) });

function workEntry(template: Template): Entry {
  const { id, name, description, kind, tasks, items } = template;
  const contents = [...tasks, ...items].map((each) => each.name);
  const isScheduled = kind === "project" && tasks.some(({ due_day }) => due_day !== null);
  const lines = kind === "task" && contents.length > 1 ? contents.slice(1) : contents;
  return {
    id,
    name,
    description,
    contents,
    shelf: kind,
    to: peekAt(id),
    facts: factsOf(template),
    sketch: isScheduled ? <ScheduleSketch tasks={tasks} /> : <LinesSketch lines={lines} />,
    action: <ApplyButton template={template} />,
  };
}

function planEntry(template: PlanTemplate): Entry {
  const { id, name, description, slots } = template;
  const contents = slots.map((slot) => `${weekdays[slot.weekday]} ${slotText(slot)}`);
  return {
    id,
    name,
    description,
    contents,
    shelf: "plan",
    to: peekAt(id),
    facts: `${counted(slots.length, "slot")} a week`,
    sketch: <LinesSketch lines={contents} />,
    action: <FillButton template={template}>Fill a month</FillButton>,
  };
}

function reportEntry(template: ReportTemplate): Entry {
  const { id, name, description, sections } = template;
  const contents = sections.map((section) => reportSections[section]);
  return {
    id,
    name,
    description,
    contents,
    shelf: "report",
    to: peekAt(id),
    facts: counted(sections.length, "section"),
    action: <StartReportButton template={template} />,
    sketch: <LinesSketch lines={contents} />,
  };
}

function NewMenu(): ReactNode {
  const create = (shelf: ShelfName): void => {
    if (shelf === "plan") openTemplateDialog();
    else if (shelf === "report") openNewReportTemplate();
    else openTemplateEditor({ template: { kind: shelf } });
  };
  const trigger = (
    <Button variant="primary" icon={Plus}>
      New template
    </Button>
  );
  return (
    can(useMe(), "create", "template") && (
      <Menu trigger={trigger}>
        {shelfNames.map((shelf) => (
          <MenuItem key={shelf} icon={shelves[shelf].icon} onAction={() => create(shelf)}>
            {shelves[shelf].one}
          </MenuItem>
        ))}
      </Menu>
    )
  );
}

function Shelves({ entries }: { entries: Entry[] }): ReactNode {
  const [url, setUrl] = useUrlParams();
  const terms = termsOf(url.get("q") ?? "");
  const found = entries.filter(({ name, description, contents }) => {
    const text = ` ${searchTextOf([name, description, ...contents].join(" "))} `;
    return terms.every(({ fragment }) => text.includes(fragment));
  });
  if (!entries.length)
    return (
      <EmptyState
        icon={LayoutTemplate}
        title="No templates"
        text="A manager can make one here, or save one from a project or a task."
      />
    );
  if (!found.length)
    return (
      <EmptyState icon={SearchX} title="No template matches">
        <Button onPress={() => setUrl({ q: undefined, kind: undefined })}>Clear filters</Button>
      </EmptyState>
    );
  return shelfNames.map((name) => {
    const cards = found.filter(({ shelf }) => shelf === name);
    return cards.length > 0 && <Shelf key={name} title={shelves[name].label} text={shelves[name].text} cards={cards} />;
  });
}

export function TemplatesPage(): ReactElement {
  const [url, setUrl] = useUrlParams();
  const choices = { all: { label: "All" }, ...shelves };
  const { chosen, tabs } = useParamTabs({ param: "kind", label: "Kinds", choices, first: "all" });
  const lists = [useAllRecords("template"), useAllRecords("plan_template"), useAllRecords("report_template")] as const;
  const [{ data: work }, { data: plans }, { data: reports }] = lists;
  const failed = lists.find(({ error }) => error);
  const entries = work &&
    plans &&
    reports && [...work.map(workEntry), ...plans.map(planEntry), ...reports.map(reportEntry)];
  const open = entries?.find(({ id }) => id === url.get("open"));
  const Peek = (open && peeks[open.shelf]) ?? WorkTemplatePeek;
  return (
    <Page title="Templates & Checklists" actions={<NewMenu />}>
      <div className="flex flex-wrap items-center justify-between gap-2 border-b px-3 py-1.5">
        {tabs}
        <SearchInput
          label="Search templates"
          value={url.get("q") ?? ""}
          onChange={(q) => setUrl({ q: q || undefined }, { replace: true })}
        />
      </div>
      <PageBody>
        {entries ? (
          <Shelves entries={entries.filter(({ shelf }) => chosen === "all" || shelf === chosen)} />
        ) : failed?.error ? (
          <ErrorState title={failureText("template", "load")} error={failed.error} onRetry={failed.retry} />
        ) : (
          <SkeletonRows />
        )}
      </PageBody>
      {entries && <Peek />}
    </Page>
  );
}
