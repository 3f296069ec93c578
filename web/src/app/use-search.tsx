import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Package } from "lucide-react";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../db/model/entities";
import type { SearchHit } from "../../../db/model/finding";
import { capitalized } from "../../../db/model/words";
import { get } from "../data/http";
import { useMe } from "../data/me";
import { ChoiceMark } from "../kit/fields/marks";
import { useDebounced } from "../ui/hooks";
import { Avatar } from "../ui/marks";
import { type Suggestion, startsWords } from "../ui/suggestions";
import { useTheme } from "../ui/theme";
import { type Command, createCommands, otherCommands, pageCommands } from "./commands";

const typingPauseMs = 100;
/** Of commands and of pages, while records may need the room. */
const mostMatches = 5;

export interface Found {
  /** Commands and pages, which need no wait. */
  commands: Suggestion[];
  records: Suggestion[];
  /** The records are still those of an earlier text. */
  isWaiting: boolean;
  error: Error | null;
}

function matching(group: string, commands: Command[], text: string): Suggestion[] {
  return commands
    .filter(({ label, detail = "", keywords = "" }) => startsWords(text, `${label} ${detail} ${keywords}`))
    .slice(0, text ? mostMatches : undefined)
    .map(({ icon: Icon, ...command }) => ({
      ...command,
      id: `${group}-${command.label}-${command.detail}`.replaceAll(" ", "-"),
      group,
      leading: <Icon className="text-muted" />,
    }));
}

function suggestionOf({ entity, id, name, status, context }: SearchHit, run: () => void): Suggestion {
  const { plural, statuses } = entities[entity];
  const mark = status ? <ChoiceMark value={status} /> : <Package className="text-muted" />;
  return {
    id,
    run,
    label: name,
    detail: context,
    group: capitalized(plural),
    hint: statuses?.[status ?? ""],
    leading: entity === "member" ? <Avatar name={name} /> : mark,
  };
}

export function useSearch(text: string, toggleSidebar: () => void): Found {
  const me = useMe();
  const navigate = useNavigate();
  const { isDark } = useTheme();
  const q = useDebounced(text, typingPauseMs);
  const { data, error, isPlaceholderData, isPending } = useQuery({
    queryKey: ["search", q],
    queryFn: async ({ signal }) => (q ? (await get<{ items: SearchHit[] }>("/search", { q }, signal)).items : []),
    placeholderData: keepPreviousData,
    // No signal outdates a search, so none is kept.
    gcTime: 0,
    retry: false,
  });
  // In the order that they are shown, which the arrow keys follow.
  const hits = [...Map.groupBy(text ? (data ?? []) : [], ({ entity }) => entity).values()].flat();
  const commands = matching("Commands", [...createCommands(me), ...otherCommands(isDark, toggleSidebar)], text);
  const pages = matching("Pages", pageCommands(me, navigate), text);
  return {
    commands: text ? [...pages, ...commands] : [...commands, ...pages],
    records: hits.map((hit) => suggestionOf(hit, () => navigate(hit.href))),
    isWaiting: Boolean(text) && (q !== text || isPlaceholderData || isPending),
    error: text ? error : null,
  };
}
