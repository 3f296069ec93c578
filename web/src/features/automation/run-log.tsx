import clsx from "clsx";
import { History, RotateCw, SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { RuleRun } from "../../../../db/model/automation/runs";
import { triggers } from "../../../../db/model/automation/triggers";
import { type RuleKind, ruleLimits, runStatuses } from "../../../../db/model/automation/vocabulary";
import { entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import { capitalized } from "../../../../db/model/words";
import { refresh } from "../../data/cache";
import { useFeed } from "../../data/feeds";
import { request } from "../../data/http";
import { useMe } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { ActionButton } from "../../kit/action";
import { LogFilters } from "../../kit/collection/log-filters";
import { ChoiceMark } from "../../kit/fields/marks";
import { FeedPlaceholder, ShowEarlier } from "../../kit/record/feed-parts";
import { Section } from "../../kit/record/section";
import { useUrlParams } from "../../kit/url-state";
import { Button } from "../../ui/button";
import { counted, formatMoment } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { TimeAgo } from "../../ui/time-ago";
import { notify } from "../../ui/toast";
import { rulesTopic, runsHref, runsPath, troubledStatuses } from "./automation-api";

function Trouble({ run }: { run: RuleRun }): ReactElement {
  const { id, status, reason, attempts, next_attempt_at } = run;
  const mayRetry = can(useMe(), "update", "automation_rule") && (status === "failed" || status === "retrying");
  const retry = async (): Promise<void> => {
    const again = await request<RuleRun>("POST", `${runsPath}/${id}/retry`);
    refresh(rulesTopic);
    if (again.reason) notify.error(`It did not work this time either. ${again.reason}`);
    else notify.success(again.status === "done" ? "The run is done" : "The run goes on");
  };
  return (
    <div className="mt-1 flex flex-wrap items-center justify-between gap-2 rounded-md bg-subtle px-2.5 py-1.5">
      <div className="min-w-0 grow basis-48">
        <p className={status === "stopped" ? "text-warning" : "text-danger"}>{reason}</p>
        {status !== "stopped" && (
          <p className="text-muted text-xs">
            Tried {attempts === 1 ? "once" : counted(attempts, "time")}.{" "}
            {next_attempt_at
              ? `The next try is on ${formatMoment(next_attempt_at)}.`
              : "It is not tried again by itself."}
          </p>
        )}
      </div>
      {mayRetry && (
        <ActionButton icon={RotateCw} action={retry}>
          Run again
        </ActionButton>
      )}
    </div>
  );
}

function Run({ run, showsRule }: { run: RuleRun; showsRule?: boolean }): ReactElement {
  const { status, rule_id, rule_name, trigger, href, record_name, steps, created_at } = run;
  const subject = record_name ?? (run.entity ? "A record that you cannot open" : capitalized(triggers[trigger].label));
  const linkClass = "hover:text-accent hover:underline underline-offset-2";
  return (
    <li
      className={clsx(
        "grid grid-cols-[auto_minmax(0,1fr)_auto] items-baseline gap-x-3 py-2 wrap-anywhere",
        showsRule ? "border-b px-4" : "px-2",
      )}
    >
      <span className={clsx("flex items-center gap-1.5 self-start", showsRule && "md:w-22")}>
        <ChoiceMark value={status} />
        {runStatuses[status]}
      </span>
      <p className={clsx("row-start-2 col-span-full", showsRule && "md:col-span-1 md:col-start-2 md:row-start-1")}>
        {showsRule && (
          <>
            <Link to={entities.automation_rule.href(rule_id)} className={`font-medium ${linkClass}`}>
              {rule_name}
            </Link>
            <span className="text-muted"> · </span>
          </>
        )}
        {href && record_name ? (
          <Link to={href} className={clsx(linkClass, !showsRule && "font-medium")}>
            {subject}
          </Link>
        ) : (
          subject
        )}
      </p>
      <span className="col-start-3 row-start-1">
        <TimeAgo moment={created_at} />
      </span>
      <div className={clsx("col-span-full max-w-3xl", showsRule && "md:col-span-1 md:col-start-2")}>
        <ol className="text-muted">
          {steps.map((step, index) => (
            <li key={index}>
              {step.href ? (
                <Link to={step.href} className={linkClass}>
                  {step.summary}
                </Link>
              ) : (
                step.summary
              )}
            </li>
          ))}
        </ol>
        {run.reason && <Trouble run={run} />}
      </div>
    </li>
  );
}

export function RecentRuns({ ruleId }: { ruleId: string }): ReactElement {
  const feed = useFeed<RuleRun>(rulesTopic, runsPath, { rule_id: ruleId, limit: "5" });
  const all = (
    <Link to={runsHref({ rule_id: ruleId })} className="link px-2">
      All runs
    </Link>
  );
  return (
    <Section title="Recent runs" action={Boolean(feed.data?.length) && all}>
      <FeedPlaceholder of={feed} name="runs" />
      {feed.data?.length === 0 && <p className="px-2 text-muted">No run in the last {ruleLimits.keptDays} days.</p>}
      <ol className="-mt-1 divide-y empty:hidden">
        {feed.data?.map((run) => (
          <Run key={run.id} run={run} />
        ))}
      </ol>
    </Section>
  );
}

const filterNames = ["rule_id", "status", "record_id", "from", "to"];

export function RunLog({ kind }: { kind?: RuleKind }): ReactElement {
  const [url, setUrl] = useUrlParams();
  const filters = Object.fromEntries(filterNames.map((name) => [name, url.get(name) ?? undefined]));
  const feed = useFeed<RuleRun>(rulesTopic, runsPath, { ...filters, kind, limit: "50" });
  const rules = useAllRecords("automation_rule", { kind }).data?.toSorted((a, b) => a.name.localeCompare(b.name)) ?? [];
  const isNarrowed = Object.values(filters).some(Boolean);
  const clear = (): void => setUrl(Object.fromEntries(filterNames.map((name) => [name, undefined])));
  const selects = [
    { name: "rule_id", label: "Rule", options: Object.fromEntries(rules.map(({ id, name }) => [id, name])) },
    { name: "status", label: "Outcome", options: { ...runStatuses, [troubledStatuses]: "Failed or retrying" } },
  ];
  return (
    <>
      <LogFilters {...{ selects, filters }} onChange={(changes) => setUrl(changes, { replace: true })}>
        {isNarrowed && (
          <Button variant="quiet" onPress={clear}>
            Clear filters
          </Button>
        )}
      </LogFilters>
      <FeedPlaceholder of={feed} name="runs" />
      <ol aria-label="Runs">
        {feed.data?.map((run) => (
          <Run key={run.id} run={run} showsRule />
        ))}
      </ol>
      <div className="p-1.5 empty:hidden">
        <ShowEarlier of={feed} />
      </div>
      {feed.data?.length === 0 &&
        (isNarrowed ? (
          <EmptyState icon={SearchX} title="No runs match" text="Try a longer period, or fewer filters." />
        ) : (
          <EmptyState
            icon={History}
            title="No runs yet"
            text={`Each time a rule acts, what it did is listed here for ${ruleLimits.keptDays} days.`}
          />
        ))}
    </>
  );
}
