// What one step of an import would write. Targets enter their rows here; nothing is stored until the step commits.
import { clientIdOf, type EntityName, fieldOf } from "../../../db/model/entities";
import type { BaseRecord } from "../../../db/model/fields";
import type { Row } from "../../../db/model/import/fields";
import type { RowAction } from "../../../db/model/import/vocabulary";
import type { Effects, RecordChange } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { draftEdit, draftNew, newId } from "../../lib/drafts";
import { type LinkedRecord, linkGuards } from "../../lib/links";
import type { Resource } from "../../lib/resource";
import { idInKey, type KeyRow, type Matcher, Register, type Wanted } from "./register";
import { digestOf, type Given, isEmpty, notesOf, storable, withListsJoined } from "./values";

export interface ImportSettings {
  id: string;
  project_id: string | null;
  is_own_export: boolean;
}

export interface Saved<Item = BaseRecord> {
  action: RowAction;
  record: Item;
  resource: Resource;
}

interface Entry {
  before: BaseRecord | null;
  values: object;
  changes: RecordChange[];
}

/** What a dry run would have stored in its earlier steps, by entity and key. */
export type Pretended = Map<string, LinkedRecord>;

export class Book {
  readonly ctx: Ctx;
  readonly settings: ImportSettings;
  /** The records that link fields may lead to. */
  readonly targets = new Map<string, LinkedRecord>();
  /** What the row that is being entered became. */
  saved?: Saved;
  private readonly pretended?: Pretended;
  private readonly registers = new Map<EntityName, Register<BaseRecord>>();
  private readonly entries = new Map<string, Entry>();
  private readonly keys = new Map<string, KeyRow>();
  private readonly extras: (() => Effects)[] = [];
  private rollbacks: (() => void)[] = [];

  constructor(ctx: Ctx, settings: ImportSettings, pretended?: Pretended) {
    this.ctx = ctx;
    this.settings = settings;
    this.pretended = pretended;
  }

  /** Must come before `find`, `link` and `save` with these keys. Reads under one `Promise.all` share a trip. */
  read<Item extends BaseRecord>(matcher: Matcher<Item>, wanted: (Wanted<Item> | undefined)[]): Promise<void> {
    return this.registerOf(matcher).read(
      this.ctx,
      wanted.filter((it) => it !== undefined),
    );
  }

  find<Item extends BaseRecord>(matcher: Matcher<Item>, keys: string[]): Item | undefined {
    const { entity } = matcher.resource;
    for (const key of keys) {
      const stored = this.registerOf(matcher).find(key);
      const id = this.keys.get(`${entity} ${key}`)?.record_id ?? stored?.id ?? "";
      const found =
        this.entries.get(id)?.changes[0]?.after ??
        this.registerOf(matcher).records.get(id) ??
        this.pretended?.get(`${entity} ${key}`);
      if (found) return this.admit(entity, found as Item);
    }
    return undefined;
  }

  /** Finds or makes a record that the row links to. One that is there only has its empty fields filled. */
  link<Item extends BaseRecord>(matcher: Matcher<Item>, { keys, values }: Wanted<Item>): Item {
    const found = this.find(matcher, keys);
    if (!found) {
      const made = this.enter(matcher, this.idFor(matcher, keys), storable(matcher.resource, values));
      this.remember(matcher, keys, made.id, null);
      return made;
    }
    const lacking = Object.entries(values).filter(
      ([field, value]) => !isEmpty(value) && isEmpty(fieldOf(found, field)),
    );
    return lacking.length ? this.enter(matcher, found.id, Object.fromEntries(lacking) as Partial<Item>) : found;
  }

  /** Makes or updates the row's own record. What the row keeps goes to `notesField`. */
  save<Item extends BaseRecord>(
    matcher: Matcher<Item>,
    row: Row,
    notesField: (keyof Item & string) | null,
    valuesFor: (before: Item | undefined) => Given<Item>,
  ): Saved<Item> {
    const { resource } = matcher;
    const isOwn = this.settings.is_own_export;
    const before = this.find(matcher, row.keys);
    const digest = digestOf(row);
    const last = this.registerOf(matcher).stored.get(row.keys[0] ?? "");
    // A row that has not changed since it was imported must not undo what people have edited since.
    if (before && !isOwn && last?.record_id === before.id && last.digest === digest)
      return this.close(resource, "skipped", before);

    const given = storable(resource, valuesFor(before));
    const values = before && !isOwn ? withListsJoined(before, given) : given;
    if (notesField) {
      const held = before && !(isOwn && notesField in given) ? before[notesField] : "";
      Object.assign(values, { [notesField]: notesOf(row, String(held ?? ""), String(given[notesField] ?? "")) });
    }
    const record = this.enter(matcher, before?.id ?? this.idFor(matcher, row.keys), values);
    const isKnownById = isOwn && before !== undefined && before.id === idInKey(row.keys[0] ?? "");
    if (!isKnownById) this.remember(matcher, row.keys, record.id, digest);
    const isChanged = this.entries.get(record.id)?.changes.length;
    return this.close(resource, before ? (isChanged ? "updated" : "skipped") : "created", record);
  }

  /** Further writes of the row. Records among them are undone like any other. */
  add(effects: Effects): void {
    this.extras.push(() => effects);
    this.rollbacks.push(() => this.extras.pop());
  }

  /** Writes that all the rows share, worked out once they are entered. */
  atEnd(effects: () => Effects): void {
    this.extras.push(effects);
  }

  /** Runs one row's entries, and takes them all back if it throws. */
  attempt(enter: () => void): Saved | undefined {
    [this.rollbacks, this.saved] = [[], undefined];
    try {
      enter();
      return this.saved;
    } catch (error) {
      for (const rollback of this.rollbacks.reverse()) rollback();
      throw error;
    }
  }

  effects(): Effects[] {
    const records = [...this.entries.values()].flatMap(({ changes }) => changes);
    const linked = records.flatMap(({ after, fields }) =>
      fields.flatMap((field) => this.targets.get(fieldOf(after, field) as string) ?? []),
    );
    const guards = linkGuards(linked.filter(({ id }) => this.entries.get(id)?.before !== null));
    const keys = Map.groupBy(this.keys.values(), ({ entity }) => entity);
    const statements = [...keys].flatMap(([entity, rows]) => this.registers.get(entity)?.write(this.ctx, rows) ?? []);
    return [{ records, guards, statements }, ...this.extras.map((effects) => effects())];
  }

  /** In a dry run, lets later steps find what this one would have made. To save memory, rows' own records only if asked. */
  pretend(withOwnRecords: boolean): void {
    for (const [key, { record_id, digest }] of this.keys) {
      const made = this.entries.get(record_id)?.before === null && this.targets.get(record_id);
      if (made && (withOwnRecords || !digest)) this.pretended?.set(key, made);
    }
  }

  /** Whether this step, or an earlier one of a dry run, makes the record. */
  makes(matcher: Matcher<BaseRecord>, id: string): boolean {
    return !this.registerOf(matcher).records.has(id);
  }

  private registerOf<Item extends BaseRecord>(matcher: Matcher<Item>): Register<Item> {
    const register = this.registers.get(matcher.resource.entity) ?? new Register(matcher as Matcher<BaseRecord>);
    this.registers.set(matcher.resource.entity, register);
    return register as Register<Item>;
  }

  private admit<Item extends BaseRecord>(entity: EntityName, record: Item): Item {
    this.targets.set(record.id, { entity, id: record.id, name: record.name, client_id: clientIdOf(entity, record) });
    return record;
  }

  /** A record from Revel's own export keeps its id, unless one in the trash has it. */
  private idFor<Item extends BaseRecord>(matcher: Matcher<Item>, [key = ""]: string[]): string {
    const id = this.settings.is_own_export ? idInKey(key) : undefined;
    return id && !this.registerOf(matcher).records.has(id) ? id : newId();
  }

  private put<Value>(map: Map<string, Value>, key: string, value: Value): void {
    const earlier = map.get(key);
    this.rollbacks.push(() => (earlier ? map.set(key, earlier) : map.delete(key)));
    map.set(key, value);
  }

  private remember(
    { resource: { entity } }: Pick<Matcher<BaseRecord>, "resource">,
    keys: string[],
    record_id: string,
    digest: string | null,
  ): void {
    for (const key of keys) this.put(this.keys, `${entity} ${key}`, { entity, key, record_id, digest });
  }

  /** Each record has one change in a step, however many rows touch it. */
  private enter<Item extends BaseRecord>(matcher: Matcher<Item>, id: string, given: Partial<Item>): Item {
    const { ctx, targets } = this;
    const { resource } = matcher;
    const before = this.registerOf(matcher).records.get(id) ?? null;
    const values = { ...this.entries.get(id)?.values, ...given };
    const known = targets.get(id);
    // A dry run knows no more of what its earlier steps made than the name.
    if (known && !before && !this.entries.has(id)) return known as unknown as Item;
    const changes = before
      ? draftEdit(ctx, resource, before, values, { targets })
      : [draftNew(ctx, resource, { ...values, id }, targets)];
    this.put(this.entries, id, { before, values, changes });
    return this.admit(resource.entity, (changes[0]?.after ?? before) as Item);
  }

  private close<Item extends BaseRecord>(resource: Resource<Item>, action: RowAction, record: Item): Saved<Item> {
    const saved = { resource, action, record };
    this.saved = saved;
    return saved;
  }
}
