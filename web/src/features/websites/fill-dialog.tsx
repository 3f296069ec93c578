import { useQuery } from "@tanstack/react-query";
import { type FormEvent, type ReactElement, useState } from "react";
import type { Company } from "../../../../db/model/companies";
import type { NewWebsiteReading, WebsiteReading } from "../../../../db/model/website-readings";
import { messageOf, request } from "../../data/http";
import { useRecord } from "../../data/records";
import { newId } from "../../data/writes";
import { Button } from "../../ui/button";
import { Dialog, DialogBody } from "../../ui/dialog";
import { Labelled } from "../../ui/labelled";
import { Offers } from "./offers";
import { readingsPath } from "./readings-api";

/** Reads at once where the company has a website, and otherwise asks for its address. */
export default function FillDialog({ company: opened }: { company: Company }): ReactElement {
  const company = useRecord("company", opened.id).data ?? opened;
  const wish = (address: string): NewWebsiteReading => ({ id: newId(), company_id: company.id, address });
  const [typed, setTyped] = useState(company.website ?? "");
  const [asked, setAsked] = useState(() => (typed ? wish(typed) : undefined));
  // A query, although it posts: under one id the page is read once, however often it is asked for.
  const { data, error, isLoading } = useQuery({
    queryKey: ["website reading", asked],
    queryFn: () => request<WebsiteReading>("POST", readingsPath, asked),
    enabled: asked !== undefined,
    staleTime: "static",
  });
  const read = (event: FormEvent): void => {
    event.preventDefault();
    if (!isLoading) setAsked(wish(typed.trim()));
  };
  const hint = isLoading ? "Reading the page…" : "Revel reads this one page. Nothing changes until you choose.";

  return (
    <Dialog title={`Fill in ${company.name} from its website`} width="medium">
      <DialogBody>
        <form noValidate onSubmit={read}>
          <Labelled label="Address" hint={hint} error={error ? messageOf(error) : (data?.detail ?? undefined)}>
            {(control) => (
              <div className="flex gap-1.5">
                <input
                  {...control}
                  autoFocus={!asked}
                  inputMode="url"
                  placeholder="example.com"
                  value={typed}
                  onChange={({ target }) => setTyped(target.value)}
                  className="input"
                />
                <Button type="submit" variant={asked ? "secondary" : "primary"} isPending={isLoading}>
                  Read page
                </Button>
              </div>
            )}
          </Labelled>
        </form>
      </DialogBody>
      {data?.outcome === "read" && <Offers key={data.id} company={company} reading={data} />}
    </Dialog>
  );
}
