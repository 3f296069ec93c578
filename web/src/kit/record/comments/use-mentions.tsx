import { useQuery } from "@tanstack/react-query";
import { findMentions, mentionOf } from "../../../../../db/model/mentions";
import type { Member } from "../../../../../db/model/people";
import { fetchRecords } from "../../../data/records";
import { Avatar } from "../../../ui/marks";
import { type Suggesting, startsWords, useSuggestions } from "../../../ui/suggestions";

const offered = 6;
const begunMention = /(?<![\p{L}\p{N}@/\\])@((?:[\p{L}\p{N}][\p{L}\p{N}\p{M}.'-]*(?: [\p{L}\p{M}'-]+)?)?)$/u;

/** The plain name reads better while one types, and does wherever it can mean nobody else. */
function written(member: Member, everyone: readonly Member[]): string {
  const plain = `@${member.name}`;
  const [found] = findMentions(plain, everyone);
  return found?.user_id === member.id && found.text === plain && !/[*_~`[\]<\\&]/.test(plain)
    ? plain
    : mentionOf(member);
}

/** Offers members while the text before the caret ends in an @ and the start of a name. */
export function useMentions(
  beforeCaret: string,
  onPick: (replacedLength: number, mention: string) => void,
): Suggesting {
  const [begun, typed = ""] = begunMention.exec(beforeCaret.slice(-100)) ?? [];
  const { data } = useQuery({
    queryKey: ["member", "mentionable"],
    queryFn: ({ signal }) =>
      fetchRecords<Member>("member", { status: "active", sort: "name" }, Number.POSITIVE_INFINITY, signal),
    enabled: Boolean(begun),
  });
  const everyone = data?.items ?? [];
  const matching = begun
    ? everyone.filter(({ name, email }) => startsWords(typed, `${name} ${email.split("@")[0]}`))
    : [];
  return useSuggestions(
    matching.slice(0, offered).map((member) => ({
      id: member.id,
      label: member.name,
      detail: member.email,
      leading: <Avatar name={member.name} />,
      group: "Members",
      run: () => onPick(typed.length + 1, written(member, everyone)),
    })),
    typed,
  );
}
