// The organisation that a page describes in JSON-LD. Sites get this wrong in every way, so nothing is assumed.
import { parseEntities } from "parse-entities";

type Node = Partial<Record<string, unknown>>;

const deepest = 6;
const organisationType = /(organi[sz]ation|business|corporation|store|shop|restaurant|agency|service|hotel|ngo)$/i;
/** These lead to somebody else, such as the maker of a product. */
const aboutOthers = ["brand", "manufacturer", "review", "sponsor", "funder", "memberOf", "parentOrganization"];

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parsed(json: string): unknown {
  try {
    // Line breaks within strings are a common slip, and harmless to mend.
    return JSON.parse(json.replace(/\p{Cc}/gu, " "));
  } catch {
    return null;
  }
}

/** The outermost first. */
function nodesIn(values: unknown[], depth = 0): Node[] {
  const nodes = values.flat().filter(isNode);
  if (!nodes.length || depth === deepest) return nodes;
  const children = nodes.flatMap((node) =>
    Object.entries(node).flatMap(([key, value]) => (aboutOthers.includes(key) ? [] : [value])),
  );
  return nodes.concat(nodesIn(children, depth + 1));
}

export function textsOf(value: unknown): string[] {
  return [value].flat().flatMap((entry) => {
    const text = isNode(entry) ? (entry.url ?? entry.contentUrl ?? entry.name ?? entry["@value"]) : entry;
    return typeof text === "string" || typeof text === "number"
      ? [parseEntities(String(text), { attribute: true })]
      : [];
  });
}

/** Local businesses have hundreds of types, from Bakery to Dentist, so an address also marks one. */
function isOrganisation(node: Node): boolean {
  const types = textsOf(node["@type"]).filter((type) => !/^(Person|Place|Service|\w*Event)$/.test(type));
  return types.some((type) => organisationType.test(type) || Boolean(node.address));
}

export interface Organisation {
  own: Node;
  logo: unknown;
  address: Node;
  contactPoints: Node[];
}

export function organisationIn(scripts: string[]): Organisation {
  const nodes = nodesIn(scripts.map(parsed));
  // A node may be only a reference to one that is written out elsewhere.
  const byId = Map.groupBy(nodes, (node) => node["@id"]);
  const resolved = (value: unknown): unknown =>
    isNode(value) && value["@id"] ? Object.assign({}, ...(byId.get(value["@id"]) ?? []).slice(0, 10), value) : value;
  const own = nodes.find(isOrganisation) ?? {};
  const [address] = [own.address].flat().map(resolved);
  return {
    own,
    logo: resolved(own.logo),
    address: isNode(address) ? address : { streetAddress: address },
    contactPoints: [own.contactPoint].flat().filter(isNode),
  };
}
