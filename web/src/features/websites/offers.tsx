import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Company } from "../../../../db/model/companies";
import { type FoundField, foundFields } from "../../../../db/model/reading-vocabulary";
import type { WebsiteReading } from "../../../../db/model/website-readings";
import { storeRecords } from "../../data/cache";
import { apiBase, apiFetch, messageOf, request } from "../../data/http";
import { pictureUrl } from "../../data/pictures";
import { Button } from "../../ui/button";
import { DialogFooter, useCloseDialog } from "../../ui/dialog";
import { counted } from "../../ui/format";
import { notify } from "../../ui/toast";
import { fieldsIn, foundText, readingsPath } from "./readings-api";

interface OffersProps {
  company: Company;
  reading: WebsiteReading;
}

function currentText(company: Company, field: FoundField): string {
  return field === "logo" ? (company.logo_id ?? "") : [company[field] ?? []].flat().join("\n");
}

function isNew({ company, reading: { found } }: OffersProps, field: FoundField): boolean {
  if (field === "social_links")
    return Boolean(found.social_links?.some((link) => !company.social_links.includes(link)));
  return foundText(found, field) !== currentText(company, field);
}

/** Through the server, so that the person sees just what would be stored, and the site does not see them. */
async function logoPreview(readingId: string): Promise<string> {
  const image = await (await apiFetch(`${apiBase}${readingsPath}/${readingId}/logo`)).blob();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(image);
  });
}

function LogoImage({ src, alt }: { src: string; alt: string }): ReactElement {
  return <img src={src} alt={alt} className="h-12 max-w-40 rounded-md border bg-white object-contain p-1" />;
}

const columns =
  "grid grid-cols-[1.5rem_minmax(0,1fr)] gap-x-2 px-5 md:grid-cols-[1rem_5.5rem_minmax(0,2fr)_minmax(0,3fr)]";

/** What would fill a gap is ticked; what would replace a value is left to the person. */
export function Offers(props: OffersProps): ReactElement {
  const { company, reading } = props;
  const close = useCloseDialog();
  const [ticks, setTicks] = useState<Partial<Record<FoundField, boolean>>>({});
  const logo = useQuery({
    queryKey: ["website logo", reading.id],
    queryFn: () => logoPreview(reading.id),
    enabled: Boolean(reading.found.logo),
    staleTime: "static",
  });
  const offered = fieldsIn(reading.found).filter((field) => isNew(props, field));
  const isUsable = (field: FoundField): boolean => field !== "logo" || logo.isSuccess;
  const chosen = offered.filter(
    (field) => isUsable(field) && (ticks[field] ?? (field === "social_links" || !currentText(company, field))),
  );
  const accept = useMutation({
    networkMode: "always",
    mutationFn: (fields: FoundField[]) => request<Company>("POST", `${readingsPath}/${reading.id}/accept`, { fields }),
    onSuccess: (saved, fields) => {
      storeRecords("company", [saved]);
      notify.success(`${counted(fields.length, "value")} filled in`);
      close();
    },
  });

  const current = (field: FoundField): ReactNode =>
    field === "logo" && company.logo_id ? (
      <LogoImage src={pictureUrl(company.logo_id)} alt="The present logo" />
    ) : (
      currentText(company, field) || "Not set"
    );
  const found = (field: FoundField): ReactNode => {
    if (field !== "logo") return foundText(reading.found, field);
    if (logo.data) return <LogoImage src={logo.data} alt="The logo on the website" />;
    return <span className="text-muted">{logo.error ? messageOf(logo.error) : "Loading…"}</span>;
  };

  return (
    <>
      {offered.length ? (
        <div className="min-h-0 overflow-y-auto border-t">
          <p aria-hidden className={`${columns} py-1.5 text-muted text-xs max-md:hidden`}>
            <span className="col-start-3">Now</span>
            <span>On the website</span>
          </p>
          {offered.map((field) => (
            <label key={field} className={`${columns} py-1.5 wrap-anywhere hover:bg-subtle md:border-t`}>
              <input
                type="checkbox"
                className="mt-[3px] size-3.5 max-md:row-span-3"
                disabled={!isUsable(field)}
                checked={chosen.includes(field)}
                onChange={({ target }) => setTicks({ ...ticks, [field]: target.checked })}
              />
              <span className="font-medium">{foundFields[field]}</span>
              <span className="whitespace-pre-line text-muted">
                <span className="md:sr-only">Now: </span>
                {current(field)}
              </span>
              <span className="whitespace-pre-line">
                <span className="sr-only">On the website: </span>
                {found(field)}
              </span>
            </label>
          ))}
        </div>
      ) : (
        <p role="status" className="border-t px-5 py-4">
          This page has nothing new. Try its contact page or legal notice.
        </p>
      )}
      <DialogFooter>
        {accept.error && (
          <p role="alert" className="grow basis-full text-danger">
            {messageOf(accept.error)}
          </p>
        )}
        <Button onPress={close}>Cancel</Button>
        <Button
          variant="primary"
          isDisabled={!chosen.length}
          isPending={accept.isPending}
          onPress={() => accept.mutate(chosen)}
        >
          Fill in {chosen.length ? counted(chosen.length, "value") : "values"}
        </Button>
      </DialogFooter>
    </>
  );
}
