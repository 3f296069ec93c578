// The form of tasks.

import { z } from "zod";
import * as input from "../../fields";
import { Task, TaskPatch, workLimits } from "../../work";
import { brief } from "../brief";
import type { Field, Form, Values } from "../fields";
import { day, duration, percent } from "../figure-kinds";
import { choice, flag, foreignId, isFlag, longText, name, references, structured } from "../text-kinds";
import * as common from "./common";

const statuses = {
  todo: "open, new, backlog, not started, not done, pending, incomplete, offen, zu erledigen, nicht begonnen, à faire, ouvert, por hacer, pendiente, da fare, aperto, a fazer, pendente, te doen, do zrobienia, att göra, ej påbörjad, ikke startet, å gjøre",
  in_progress:
    "doing, started, working on it, wip, ongoing, active, in arbeit, in bearbeitung, läuft, en cours, en curso, en progreso, en proceso, in corso, em andamento, em curso, bezig, in behandeling, in uitvoering, w toku, w trakcie, pågår, pågående, i gang",
  review:
    "in review, qa, approval, prüfung, in prüfung, freigabe, en revue, à valider, relecture, revisión, revisione, revisão, beoordeling, do sprawdzenia, granskning, gennemgang",
  done: "complete, completed, closed, finished, resolved, published, erledigt, fertig, abgeschlossen, terminé, terminée, fait, hecho, completado, completada, terminado, terminada, fatto, completato, completata, concluído, concluída, feito, klaar, gereed, voltooid, afgerond, zrobione, gotowe, zakończone, ukończone, klar, färdig, færdig, udført, ferdig, fullført",
  cancelled:
    "canceled, won't do, dropped, abgebrochen, storniert, annulé, annulée, cancelado, cancelada, annullato, geannuleerd, anulowane, avbruten, annulleret, avbrutt",
};

const Item = z.object({
  id: input.id.optional().catch(undefined),
  name: input.name,
  is_done: z.boolean().default(false),
});
const Named = input.name.transform((name): z.infer<typeof Item> => ({ name, is_done: false }));

/** Revel's items, lines of text, or lists of names by their title. */
const Checklist = z
  .union([
    z.array(z.union([Item, Named])),
    z.record(z.string(), z.array(Named)).transform((lists) => Object.values(lists).flat()),
    z
      .string()
      .transform((text) => text.split(/[\n;]/).filter((line) => line.trim()))
      .pipe(z.array(Named)),
  ])
  .refine((items) => items.length <= workLimits.checklistItems);

const Comment = z.object({ text: input.longText.trim(), by: z.string().catch(""), date: z.string().catch("") });
const Comments = z.union([z.array(Comment), input.longText.transform((text) => [{ text, by: "", date: "" }])]);

const doneWords =
  "done, completed, complete, erledigt, terminé, completado, completato, concluído, voltooid, ukończone, klar, færdig, ferdig";
const completedDay = day(
  "Completed on",
  `completed at, completed on, date completed, date done, date closed, completion date, resolved, erledigt am, abgeschlossen am, terminé le, terminée le, fecha de finalización, data di completamento, concluído em, voltooid op, data ukończenia | ${doneWords}`,
  { fits: (samples) => !samples.some(isFlag) },
);

const completedAt: Field<string> = {
  ...completedDay,
  read: (cell, context) => {
    if (z.iso.datetime({ precision: 3 }).safeParse(cell).success) return { value: String(cell) };
    const { value, problem } = completedDay.read(cell, context);
    return { value: value && `${value}T12:00:00.000Z`, problem };
  },
};

const taskFields = {
  name: name(
    "Name",
    `task name, task, ${common.nameWords}, ${common.titleWords}, summary, aufgabe, tâche, tarea, attività, tarefa, taak, zadanie, uppgift, opgave, oppgave, úkol, tehtävä, sarcină, feladat, εργασία, задача | content`,
  ),
  description: longText("Description", `${common.descriptionWords}, content, details, ${common.notesWords}`),
  status: choice("Status", common.statusWords, statuses),
  section: choice(
    "Section or list",
    "section/column, section, column, list, bucket, bucket name, abschnitt, spalte, liste, colonne, sección, sezione, seção, lista, sectie, lijst, sekcja | list name",
    statuses,
    { isOpen: true },
  ),
  is_done: flag("Done", doneWords, { fits: (samples) => samples.some(isFlag) }),
  completed_at: completedAt,
  is_archived: flag("Archived", "archived, archiviert, archivé, archivado, archiviato, arquivado, gearchiveerd"),
  priority: choice(
    "Priority",
    "priority, prio, priorität, priorité, prioridad, priorità, prioridade, prioriteit, priorytet, prioritet",
    {
      urgent:
        "1, p1, highest, critical, blocker, very high, dringend, kritisch, sehr hoch, urgente, critique, pilny, pilne, brådskande, akut, haster",
      high: "2, p2, important, major, hoch, haute, élevée, alta, alto, hoog, wysoki, hög, høj, høy",
      medium:
        "3, p3, normal, mittel, moyenne, normale, media, medio, gemiddeld, normaal, średni, normalny, medel, mellem, middels",
      low: "4, p4, lowest, minor, niedrig, gering, basse, faible, baja, bajo, bassa, baixa, laag, niski, låg, lav",
    },
  ),
  start_date: day(
    "Start",
    "start date, start, starts, startdatum, beginn, date de début, début, fecha de inicio, inicio, data di inizio, inizio, data de início, begindatum, data rozpoczęcia, startdato",
  ),
  due_date: day(
    "Due",
    "due date, due, due on, deadline, fällig, fällig am, fälligkeit, fälligkeitsdatum, frist, échéance, date d'échéance, date limite, vencimiento, fecha de vencimiento, fecha límite, fecha de entrega, scadenza, data di scadenza, prazo, data de vencimento, data de entrega, vervaldatum, termin, förfallodatum, forfaldsdato, forfallsdato, määräpäivä, termen, határidő, προθεσμία, срок | end date, end, enddatum, date de fin, einddatum, slutdatum",
  ),
  ...common.owner,
  team: choice("Team", "team", { Content: "", Design: "", Video: "", Analytics: "", Development: "dev", QA: "" }),
  project_name: name(
    "Project",
    "project, projects, project name, projekt, projekte, projet, projets, proyecto, proyectos, progetto, projeto, prosjekt | board, board name, list name",
  ),
  project_id: common.linkId("Project"),
  client_name: name("Client", common.clientWords),
  client_id: common.linkId("Client"),
  parent_name: name(
    "Parent task",
    "parent task, parent, subtask of, übergeordnete aufgabe, tâche parente, tarea principal, attività principale, tarefa principal, bovenliggende taak, zadanie nadrzędne, överordnad uppgift",
  ),
  parent_id: foreignId("Parent's ID", "parent id, parent task id"),
  dependency_ids: references(
    "Blocked by",
    "blocked by, depends on, dependencies, predecessors, waiting on, blockiert durch, abhängig von, vorgänger, bloqué par, dépend de, bloqueado por, depende de, bloccato da, geblokkeerd door, zależy od",
  ),
  dependent_ids: references("Blocking", "blocking, blocks, successors, blockiert, nachfolger, bloque, bloquea"),
  tags: common.tags,
  progress: percent(
    "Progress",
    "progress, percent complete, fortschritt, avancement, progreso, avanzamento, progresso, voortgang, postęp",
  ),
  estimate_minutes: duration(
    "Estimate",
    "estimate, estimated, time estimated, time estimate, estimated time, estimated hours, estimated minutes, schätzung, aufwand, estimation, temps estimé, tiempo estimado, tempo stimato, tempo estimado, estimación, stima, estimativa, schatting, geschatte, geschätzte, estimées, estimadas, stimate",
    workLimits.estimateMinutes,
  ),
  minutes_spent: duration(
    "Time spent",
    "time spent, time logged, time tracked, actual time, hours spent, zeitaufwand, temps passé, tiempo dedicado",
    10 * workLimits.estimateMinutes,
  ),
  checklist: structured("Checklist", "checklist, checklists, checkliste, liste de contrôle", Checklist),
  comments: structured("Comments", common.commentWords, Comments),
  repeat: structured("Repeat", "", TaskPatch.shape.repeat),
  id: common.id,
};
export type TaskFields = typeof taskFields;

/** A date or a mark of completion overrules the status, and either overrules the section. */
function statusOf(values: Values<TaskFields>, hasCompletionDates: boolean): Values<TaskFields>["status"] {
  if (values.status === "cancelled") return values.status;
  if (values.completed_at || values.is_done) return "done";
  return values.status ?? (hasCompletionDates && values.section === "done" ? "todo" : values.section);
}

export const taskForm: Form<TaskFields> = {
  subjects: ["task"],
  shape: Task,
  fields: taskFields,
  namedBy: ["name"],
  identify: ({ values }, { has, isOwnExport }) => {
    if (!values.name) return "The name is empty.";
    if (values.is_archived) return `"${values.name}" is archived.`;
    if (!isOwnExport) values.status = statusOf(values, has("completed_at"));
    const parent = values.parent_name ?? values.parent_id;
    return {
      key: `task:${brief(common.keyOf(values.client_name, values.project_name, parent, values.name))}`,
      strength: "weak",
    };
  },
};
