import { daysBetween } from "../../../../db/model/days";
import type { Project } from "../../../../db/model/work";
import type { RescheduledProject } from "../../../../db/model/work-actions";
import { answerOf, isPassing } from "../../data/http";
import { notifyFailure } from "../../data/messages";
import type { Edit } from "../../data/writes";
import { openDialog } from "../../ui/dialog";
import { counted, formatDay } from "../../ui/format";
import { projectsApi } from "./project-api";
import { showChanges } from "./project-changes";
import { CompleteDialog } from "./project-complete-dialog";
import { isMovedAlone } from "./timeline-move-dialog";

async function offerToMove({ id, name, start_date: from }: Project, to: string, movesEnd: boolean): Promise<boolean> {
  if (!from) return false;
  const reschedule = (dry_run: boolean): Promise<RescheduledProject> =>
    answerOf(projectsApi[":id"].reschedule.$post({ param: { id }, json: { start_date: to, dry_run } }));
  let plan: RescheduledProject;
  try {
    plan = await reschedule(true);
  } catch (error) {
    // Tasks that cannot come along are no reason to keep the project from moving.
    if (isPassing(error)) notifyFailure("project", "update", error);
    return isPassing(error);
  }
  // If a colleague has moved the project meanwhile, the plain edit asks whose dates hold.
  if (!plan.moved.length || plan.project.from.start_date !== from) return false;

  const days = daysBetween(from, to);
  const tasks = counted(plan.moved.length, "open task");
  const { end_date } = plan.project.to;
  const end = end_date ? ` It then ends on ${formatDay(end_date)}.` : "";
  return !(await isMovedAlone({
    title: "Move the open tasks too?",
    text: `"${name}" starts ${counted(Math.abs(days), "day")} ${days > 0 ? "later" : "earlier"}, and its ${tasks} can move as far.${end}`,
    changes: plan.moved,
    aloneLabel: movesEnd ? "Move only the project" : "Change only the start",
    alongLabel: `Move ${counted(plan.moved.length, "task")}`,
    moveAlong: async () => {
      const { project, moved } = await reschedule(false);
      showChanges(`Project moved with ${counted(moved.length, "task")}`, ["task", moved], ["project", [project]]);
    },
  }));
}

async function offerToClose(project: Project): Promise<boolean> {
  if (project.task_count === project.done_count) return false;
  const answer = { isHandled: true };
  await openDialog(<CompleteDialog project={project} onKeep={() => Object.assign(answer, { isHandled: false })} />);
  return answer.isHandled;
}

/** Asks what is to become of the open tasks. False if the edit is to be saved as it is. */
export async function offerForTasks({ record, values }: Edit): Promise<boolean> {
  const project = record as Project;
  if (values.status === "completed") return offerToClose(project);
  return typeof values.start_date === "string" && offerToMove(project, values.start_date, "end_date" in values);
}
