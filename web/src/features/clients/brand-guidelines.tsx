import { Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import { Properties } from "../../kit/record/properties";
import { buttonClass } from "../../ui/button";
import { brandFields } from "./brand-fields";
import { clientKind } from "./client-fields";

export function BrandGuidelines({ client }: { client: Client }): ReactElement {
  return (
    <section aria-label="Brand guidelines" className="shrink-0 border-t [&_dl]:items-baseline">
      <header className="flex items-center justify-between py-1.5 pr-3 pl-5">
        <h2 className="font-semibold">Brand guidelines</h2>
        <Link to={`/ai/brand-guidelines?client_id=${client.id}`} className={`${buttonClass("quiet")} px-2.5`}>
          <Sparkles />
          Draft with AI
        </Link>
      </header>
      <Properties kind={clientKind} record={client} names={Object.keys(brandFields)} />
    </section>
  );
}
