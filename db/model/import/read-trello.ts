// Turns a Trello board into a table of its cards, in the board's order.
import { JSONParser } from "@streamparser/json";
import { z } from "zod";
import { FileError, type SheetRow, tooLarge, unreadable, type Workbook } from "./sheet";
import { importLimits } from "./vocabulary";

const text = z.string().catch("");
const flag = z.boolean().catch(false);
const placed = { id: text, name: text, pos: z.coerce.number().catch(0) };
const listOf = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> => z.array(entry).catch([]);

const parts = {
  lists: z.object({ ...placed, closed: flag }),
  members: z.object({ id: text, fullName: text, username: text }),
  cards: z.object({
    ...placed,
    desc: text,
    closed: flag,
    idList: text,
    start: text,
    due: text,
    dueComplete: flag,
    idMembers: listOf(text),
    labels: listOf(z.object({ name: text, color: text })),
    attachments: listOf(z.object({ url: text })),
  }),
  checklists: z.object({ ...placed, idCard: text, checkItems: listOf(z.object({ ...placed, state: text })) }),
  actions: z.object({
    type: z.literal("commentCard"),
    date: text,
    data: z.object({ text, card: z.object({ id: text }) }),
    memberCreator: z.object({ fullName: text }).catch({ fullName: "" }),
  }),
};
type Part = keyof typeof parts;
type Board = { name: string } & { [Name in Part]: z.infer<(typeof parts)[Name]>[] };

/** Keeps only what an import needs, which is a small part of a real export. */
function parseBoard(pieces: Iterable<string>): Board {
  const board: Board = { name: "", lists: [], members: [], cards: [], checklists: [], actions: [] };
  const parser = new JSONParser({
    paths: ["$.name", ...Object.keys(parts).map((part) => `$.${part}.*`)],
    keepStack: false,
  });
  parser.onValue = ({ value, stack }) => {
    const part = stack[1]?.key as Part | undefined;
    if (!part) board.name = text.parse(value);
    const entry = part && parts[part].safeParse(value).data;
    if (entry && (board[part] as object[]).push(entry) > importLimits.rows)
      throw tooLarge(`${importLimits.rows.toLocaleString("en")} ${part}`);
  };
  try {
    for (const piece of pieces) parser.write(piece);
    if (!parser.isEnded) parser.end();
  } catch (error) {
    throw error instanceof FileError ? error : unreadable("This JSON is broken or cut off. Export the board again.");
  }
  if (!board.cards.length) throw unreadable("This JSON has no cards. Only Trello's export of a board can be read.");
  return board;
}

const header = "ID,Name,Description,Project,List,Start,Due,Done,Archived,Labels,Members,Checklist,Comments,Attachments";
const byPos = (a: { pos: number }, b: { pos: number }): number => a.pos - b.pos;

export function readTrello(pieces: Iterable<string>): Workbook {
  const board = parseBoard(pieces);
  const lists = new Map(board.lists.map((list) => [list.id, list]));
  const members = new Map(board.members.map(({ id, fullName, username }) => [id, fullName || username]));
  const checklists = Map.groupBy(board.checklists.sort(byPos), ({ idCard }) => idCard);
  const comments = Map.groupBy(
    board.actions.sort((a, b) => Date.parse(a.date) - Date.parse(b.date)),
    ({ data }) => data.card.id,
  );
  const cards = board.cards
    .map((card, index) => ({ card, number: index + 1, list: lists.get(card.idList) }))
    .sort((a, b) => (a.list?.pos ?? 0) - (b.list?.pos ?? 0) || byPos(a.card, b.card));

  function* rows(): Generator<SheetRow> {
    yield { number: 0, cells: header.split(",") };
    for (const { card, number, list } of cards) {
      const items = checklists.get(card.id)?.flatMap(({ checkItems }) => checkItems.toSorted(byPos));
      const cells = [
        ...[card.id, card.name, card.desc, board.name, list?.name ?? "", card.start, card.due],
        ...[card.dueComplete, card.closed || list?.closed === true].map(String),
        ...[
          card.labels.map(({ name, color }) => name || color),
          card.idMembers.flatMap((id) => members.get(id) ?? []),
          items?.map(({ name, state }) => ({ name, is_done: state === "complete" })),
          comments
            .get(card.id)
            ?.map(({ data, date, memberCreator }) => ({ text: data.text, by: memberCreator.fullName, date })),
        ].map((entries = []) => JSON.stringify(entries)),
        card.attachments.map(({ url }) => url).join(" "),
      ];
      yield { number, cells };
    }
  }
  return { sheets: [{ rows }], isText: false };
}
