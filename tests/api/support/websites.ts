import { agency } from "./agency";
import { outside } from "./worker";

function site(origin) {
  return {
    origin,
    serve: (pages) => fetch(`${origin}/_pages`, { method: "PUT", body: JSON.stringify(pages) }),
    asked: async () => (await fetch(`${origin}/_asked`)).json(),
  };
}

export const [home, elsewhere] = outside.websites.map(site);

/** An agency that may call both sites, and a company whose website is the first. */
export async function agencyWithWebsite() {
  const world = await agency();
  world.bindings.OUTBOUND_ALLOW = outside.websites.join(",");
  const company = await world.user.post("/companies", { name: "Eclair", website: home.origin, city: "Lyon" });
  const read = async (pages, more = {}) => {
    await home.serve(pages);
    return world.user.post("/website-readings", { company_id: company.id, ...more });
  };
  return { ...world, company, read };
}
