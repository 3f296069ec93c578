import type { SQL } from "drizzle-orm";
import type { RunFacts } from "../../db/model/automation/happenings";
import type { TriggerName } from "../../db/model/automation/triggers";
import type { EntityName } from "../../db/model/entities";
import type { BaseRecord } from "../../db/model/fields";
import type { FieldChanges } from "../../db/model/history";
import type { NotificationCategory, NotificationType } from "../../db/model/notification-kinds";
import type { Sight } from "../../db/model/permissions";
import type { PersonalMessage } from "../../party/audience";
import type { Statement } from "./database";
import type { Problem } from "./problems";
import type { Resource } from "./resource";

/** One record's change. `commit` makes its row, search entry, event, guard and signal from it. */
export interface RecordChange<Item extends BaseRecord = BaseRecord> {
  resource: Resource<Item>;
  action: string;
  /** Null for a new record. */
  before: Item | null;
  after: Item;
  /** The fields that differ. Those that are no column reach the history only. */
  fields: string[];
}

/** As much of a record as its events, signals and permission need. */
export interface Subject {
  entity: EntityName;
  id: string;
  name: string;
  client_id: string | null;
  project_id: string | null;
  /** What the entity's row rule looks at, if it has one. */
  sight?: Sight;
}

/** Something that happened to a record and leaves its fields alone, such as a comment. It gets an event and a signal. */
export interface Occurrence {
  subject: Subject;
  action: string;
  changes?: FieldChanges;
  /** Who asked for it, where a job does it for them later. */
  actorId?: string;
  /** It gets only the signal, as does a form that saves while one types. */
  isFleeting?: boolean;
}

/** The changes of an occurrence whose line in the history has a text after its action. */
export function withDetail(detail?: string): FieldChanges {
  return detail ? { detail: { from: null, to: detail } } : {};
}

/** A notification to be. It is dropped unless the person is active, wants its category and may read its record. */
export interface Notice {
  user_id: string;
  /** A person gets one notification for each key. */
  key: string;
  category: NotificationCategory;
  type?: NotificationType;
  title: string;
  message: string;
  /** Without an id, it is about the person's own records of that kind. */
  about: { entity: EntityName; id?: string; client_id?: string | null };
  /** Makes notices of one key add up. The title follows their number. */
  many?: { title: string; message: string };
}

/** A condition that must hold inside the batch, or all of it rolls back. */
export interface Guard {
  name: string;
  holds: SQL;
  /** What to answer if it fails. Without one, the verb runs again on fresh data. */
  problem?: Problem;
  /** Check it on what the batch has written, rather than on what it found. */
  afterWrites?: boolean;
}

export interface NewJob {
  key: string;
  kind: string;
  payload: unknown;
  subject_id?: string;
  due_at?: string;
  /** The request runs it itself, with `finishJobs`. */
  isAwaited?: boolean;
}

/** Sets off the rules of a trigger. Most follow from the records' changes, and need no declaring. */
export interface Happening {
  trigger: TriggerName;
  record_id: string;
  facts: RunFacts;
  /** The request runs its rules itself. */
  isAwaited?: boolean;
}

export interface Effects {
  records?: RecordChange[];
  occurrences?: Occurrence[];
  notices?: Notice[];
  /** For one person's sockets. */
  messages?: PersonalMessage[];
  guards?: Guard[];
  /** Writes to tables that hold no entity. */
  statements?: Statement[];
  jobs?: NewJob[];
  happenings?: Happening[];
  /** People or sessions whose sockets must close. */
  disconnect?: string[];
}

export interface Reading<Result> {
  /** Runs last in the batch. */
  query?: Statement;
  decode: (rows: unknown) => Result;
}

/** What a verb returns: all that it would change, and how to read its answer. Nothing has been written yet. */
export interface Changes<Result> extends Effects {
  answer: Reading<Result>;
}

export function answering<Result>(result: Result, effects: Effects = {}): Changes<Result> {
  return { ...effects, answer: { decode: () => result } };
}

export function mapAnswer<From, To>(changes: Changes<From>, map: (answer: From) => To): Changes<To> {
  return { ...changes, answer: { query: changes.answer.query, decode: (rows) => map(changes.answer.decode(rows)) } };
}

/** One atomic step from several, which answers as the first does. */
export function join<Result>(first: Changes<Result>, ...others: Effects[]): Changes<Result> {
  const all = [first, ...others];
  return {
    answer: first.answer,
    records: all.flatMap(({ records = [] }) => records),
    occurrences: all.flatMap(({ occurrences = [] }) => occurrences),
    notices: all.flatMap(({ notices = [] }) => notices),
    messages: all.flatMap(({ messages = [] }) => messages),
    guards: all.flatMap(({ guards = [] }) => guards),
    statements: all.flatMap(({ statements = [] }) => statements),
    jobs: all.flatMap(({ jobs = [] }) => jobs),
    happenings: all.flatMap(({ happenings = [] }) => happenings),
    disconnect: all.flatMap(({ disconnect = [] }) => disconnect),
  };
}
