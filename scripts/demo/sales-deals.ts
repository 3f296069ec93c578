/** Days count from today. */
export interface DemoDeal {
  name: string;
  company: string;
  /** "Name, job title". */
  contact: string;
  source?: string;
  /** When it opened, and then when it reached each further phase. */
  days: number[];
  proposed?: string[];
  value?: number;
  currency?: string;
  closesIn?: number;
  next?: [step: string, day: number];
  /** Without a reason, it was won. */
  ending?: [day: number, lostReason?: string];
}

type Row = [name: string, company: string, contact: string, source: string, days: number[], more: Partial<DemoDeal>];

// Won deals go to the demo's clients. Only the one that still waits has packages, as the others have their projects.
// biome-ignore format: one deal a line.
const rows: Row[] = [
  ["Old Mill website", "Old Mill Brewery", "Greta Holm, Owner", "Referral", [-150, -138, -120, -95], { value: 250_000, ending: [-80] }],
  ["Café Éclair on Instagram", "Café Éclair", "Margaux Petit, Founder", "Social media", [-92, -80, -63, -52], { value: 450_000, ending: [-46] }],
  ["Harbor & Pine website", "Harbor & Pine Realty", "Owen Castle, Partner", "Referral", [-70, -58, -37], { value: 400_000, ending: [-23] }],
  ["Fjord winter campaign", "Fjord Outdoor", "Sindre Vik, Head of Marketing", "Event", [-101, -77, -45, -28], { value: 1_260_000, ending: [-19] }],
  ["Lumen launch", "Lumen Skincare", "Leila Sand, Brand Manager", "Website", [-48, -40, -21, -13], { value: 1_050_000, ending: [-7] }],
  ["Verde on Instagram", "Verde Plant Studio", "Ivy Marsh, Owner", "Social media", [-24, -15, -6], { proposed: ["Creator"], ending: [-1] }],

  ["Brightside rebrand", "Brightside Dental", "Helen Prior, Practice Manager", "Outbound", [-172, -160], { value: 600_000, ending: [-141, "No response"] }],
  ["Tandem app launch", "Tandem Mobility", "Jonas Reuter, CMO", "Event", [-135, -121, -104, -92], { value: 1_800_000, ending: [-84, "Chose a competitor"] }],
  ["Solstice festival", "Solstice Events", "Bea Lund, Producer", "Website", [-110, -99, -81], { value: 750_000, ending: [-66, "Price"] }],
  ["Pinewood open days", "Pinewood Academy", "Rafael Dunn, Head", "Website", [-75], { ending: [-61, "No budget"] }],
  ["Maple Row shop", "Maple Row Books", "Edith Crane, Owner", "Referral", [-58, -44, -30], { value: 520_000, currency: "USD", ending: [-12, "Price"] }],

  ["Atlas website", "Atlas Language School", "Marta Silva, Director", "Referral", [-41, -30, -16, -5], { proposed: ["Pro"], closesIn: 6, next: ["Go through the contract", 1] }],
  ["Kestrel spring launch", "Kestrel Bikes", "Finn Aldous, Co-founder", "Event", [-52, -38, -19, -8], { proposed: ["Professional", "Creator 15"], closesIn: 12, next: ["Send the revised offer", 0] }],
  ["Nomad in the US", "Nomad Coffee Roasters", "Tess Whitlock, Growth Lead", "Outbound", [-66, -50, -34, -22], { value: 960_000, currency: "USD", closesIn: 20, next: ["Ask about the budget round", -4] }],
  ["Miramar summer season", "Hotel Miramar", "Lucía Ferrer, General Manager", "Website", [-33, -20, -6], { proposed: ["Executive"], closesIn: 35, next: ["Present the content plan", 3] }],
  ["Oakline showroom", "Oakline Furniture", "Henrik Dahl, Sales Director", "Referral", [-29, -17, -3], { proposed: ["Plus", "Creator"], closesIn: 42, next: ["Visit the showroom", 6] }],
  ["Saffron cooking reels", "Saffron Kitchen", "Anil Rao, Chef", "Social media", [-61, -47, -27], { proposed: ["Creator 10"], closesIn: 25 }],
  ["Bluebell weddings", "Bluebell Florists", "Clara Moss, Owner", "Social media", [-18, -7], { proposed: ["Creator"], closesIn: 55, next: ["Discovery call", 2] }],
  ["Tidewater relaunch", "Tidewater Sailing Club", "Joan Mercer, Secretary", "Website", [-12, -2], { proposed: ["Standard"], closesIn: 70 }],
  ["Ironworks recruiting", "Ironworks Climbing", "Milo Brandt, Manager", "Outbound", [-44, -31], { value: 300_000, closesIn: 60 }],
  ["Paper Lantern opening", "Paper Lantern Tea", "Mei Tanaka, Founder", "Referral", [-4], { proposed: ["Creator 10"], closesIn: 80, next: ["Answer her message", 0] }],
  ["Velo couriers", "Velo Couriers", "Sam Okoro, Operations", "Website", [-2], {}],
  ["Granary bakery school", "Granary Bakery School", "Ruth Ellery, Teacher", "Event", [-9], { value: 180_000, next: ["Send examples", 4] }],
  ["Northgate clinic", "Northgate Physio", "Dario Conti, Partner", "Outbound", [-23], { value: 240_000 }],
];

export const demoDeals: DemoDeal[] = rows.map(([name, company, contact, source, days, more]) => ({
  name,
  company,
  contact,
  source,
  days,
  ...more,
}));

export const industries: Record<string, string[]> = {
  "Food and drink": [
    "Old Mill Brewery",
    "Café Éclair",
    "Nomad Coffee Roasters",
    "Saffron Kitchen",
    "Paper Lantern Tea",
  ],
  Retail: ["Verde Plant Studio", "Maple Row Books", "Oakline Furniture", "Bluebell Florists", "Lumen Skincare"],
  Sport: ["Fjord Outdoor", "Kestrel Bikes", "Tidewater Sailing Club", "Ironworks Climbing"],
  Education: ["Pinewood Academy", "Atlas Language School", "Granary Bakery School"],
  Health: ["Brightside Dental", "Northgate Physio"],
  Transport: ["Tandem Mobility", "Velo Couriers"],
  Services: ["Harbor & Pine Realty", "Solstice Events"],
};
