// Sources and reasons for losing are free text, but are picked from what is in use, so that reports can add them up.
import { type ReactElement, useState } from "react";
import type { DealPhrases } from "../../../../db/model/deal-actions";
import { fieldOf } from "../../../../db/model/entities";
import { toggledIn } from "../../../../db/model/values";
import { none } from "../../data/groups";
import type { FieldKind, FieldOptions } from "../../kit/fields/field";
import { ChoiceList, type Option, OptionList } from "../../ui/option-list";
import { startsWords } from "../../ui/suggestions";
import { useAnswer } from "./sales-api";

const usual: DealPhrases = {
  sources: ["Referral", "Website", "Social media", "Event", "Outbound", "Existing client"],
  lost_reasons: ["Price", "Chose a competitor", "No budget", "Bad timing", "No response", "Not a fit"],
};

function usePhrases(kind: keyof DealPhrases): Option[] {
  const used = useAnswer<DealPhrases>(["deal"], "/deals/phrases").data?.[kind] ?? [];
  return [...new Set([...used, ...usual[kind]])].map((phrase) => ({ id: phrase, label: phrase }));
}

/** As the API reads them: a comma with a space after it belongs to the phrase. */
function phrasesIn(list: string | undefined): string[] {
  return list ? list.split(/,(?! )/) : [];
}

export function phrase(
  label: string,
  kind: keyof DealPhrases,
  options: FieldOptions & { noneLabel: string },
): FieldKind {
  const noPhrase = { id: none, label: options.noneLabel };
  return (name) => {
    const toText = (record: object): string => String(fieldOf(record, name) ?? "");
    return {
      name,
      label,
      width: 130,
      toText,
      Picker: ({ record, onPick }): ReactElement => {
        const [text, onChange] = useState("");
        const typed = text.trim();
        const known = usePhrases(kind).filter((option) => startsWords(typed, option.label));
        const isNew = typed && !known.some(({ id }) => id.toLowerCase() === typed.toLowerCase());
        const last = isNew ? [{ id: typed, label: `Use "${typed}"` }] : typed || options.isRequired ? [] : [noPhrase];
        return (
          <OptionList
            label={label}
            options={[...known, ...last]}
            selected={[toText(record)]}
            search={{ text, onChange }}
            onPick={({ id }) => onPick({ [name]: id === none ? null : id })}
          />
        );
      },
      filtering: {
        params: [name],
        Summary: ({ params }) =>
          phrasesIn(params[name])
            .map((value) => (value === none ? options.noneLabel : value))
            .join(", "),
        Editor: ({ params, onChange }): ReactElement => {
          const selected = phrasesIn(params[name]);
          const toggled = (id: string): string[] => toggledIn(selected, id);
          return (
            <ChoiceList
              label={label}
              options={[...usePhrases(kind), noPhrase]}
              isMultiple
              selected={selected}
              onPick={({ id }) => onChange({ [name]: toggled(id).join(",") })}
            />
          );
        },
      },
      ...options,
    };
  };
}
