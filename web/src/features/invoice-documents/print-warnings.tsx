import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Invoice } from "../../../../db/model/invoices";
import { answerOf } from "../../data/http";
import { documentsApi, invoicesApi } from "./use-delivery";

const shownCharacters = 12;

/** The code point names a character that this screen has no font for either. */
function named(characters: string[]): string {
  const codeOf = (character: string): string =>
    `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  if (characters.length <= 3) return characters.map((character) => `${character} (${codeOf(character)})`).join(", ");
  const more = characters.length - shownCharacters;
  return characters.slice(0, shownCharacters).join(" ") + (more > 0 ? ` and ${more} more` : "");
}

const unchecked = <p className="text-muted">The text could not be checked for characters that the PDF lacks.</p>;

interface WarningProps {
  places: { place: string; characters: string[] }[];
  isShortened?: boolean;
}

function Warning({ places, isShortened }: WarningProps): ReactNode {
  if (!places.length && !isShortened) return null;
  return (
    <div role="alert" className="flex gap-2 rounded-md border border-warning p-3">
      <TriangleAlert className="mt-0.5 text-warning" />
      <div className="min-w-0 wrap-anywhere">
        {isShortened && (
          <p className="font-medium">The lines hold more East Asian text than a PDF can, so it cuts the long ones.</p>
        )}
        {places.length > 0 && (
          <p className="font-medium">The PDF has no font for these characters, and prints a mark in their place.</p>
        )}
        <ul className="mt-1">
          {places.map(({ place, characters }, index) => (
            <li key={index}>
              {place}: <bdi>{named(characters)}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** Nothing, unless the PDF lacks a font for some of the draft's text. */
export function PrintWarnings({ invoice: { id } }: { invoice: Pick<Invoice, "id"> }): ReactElement {
  const { data, isError } = useQuery({
    queryKey: ["invoice", "print warnings", id],
    queryFn: () => answerOf(documentsApi["print-warnings"].$get({ param: { id } })),
    gcTime: 0,
  });
  return isError ? unchecked : <Warning places={data?.items ?? []} isShortened={data?.is_shortened} />;
}

export function BulkPrintWarnings({ drafts }: { drafts: Pick<Invoice, "id">[] }): ReactElement {
  const ids = drafts.map(({ id }) => id);
  const { data, isError } = useQuery({
    queryKey: ["invoice", "print warnings", ids],
    queryFn: () => answerOf(invoicesApi["bulk-print-warnings"].$post({ json: { ids } })),
    gcTime: 0,
  });
  const places = data?.items.map(({ client_name, unprintable }) => ({
    place: `Draft for ${client_name}`,
    characters: unprintable,
  }));
  return isError ? unchecked : <Warning places={places ?? []} />;
}
