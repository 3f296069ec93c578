// Guidelines as staff would type them. The demo holds no AI request, since no model has answered one.
import type { Brand } from "../../db/model/brand.ts";
import type { Client } from "../../db/model/clients.ts";
import type { DemoAgency } from "./people.ts";

const brands: Partial<Record<string, Brand>> = {
  "Café Éclair": {
    brand_voice:
      "Warm and brief, like the person behind the counter. Name the pastry and the hour; one French word at most.",
    brand_audience: "Neighbours and commuters who would rather wait five minutes than eat something from a packet.",
    brand_colors: [
      { hex: "#5B3524", name: "Cocoa, for headlines" },
      { hex: "#F6E7CE", name: "Cream, for backgrounds" },
      { hex: "#C8553D", name: "Awning red, sparingly" },
    ],
    brand_avoided_words: ["cheap", "guilt-free", "artisanal", "yummy"],
  },
  "Fjord Outdoor": {
    brand_voice: "Calm and exact. Give the weather, the weight and the route, and leave out the pep talk.",
    brand_audience: "Weekend hikers who buy a jacket once a decade, and read the repair policy first.",
    brand_colors: [
      { hex: "#14384F", name: "Deep water" },
      { hex: "#DCE6E9", name: "Mist" },
      { hex: "#F2762E", name: "Signal orange" },
    ],
    brand_avoided_words: ["epic", "conquer", "extreme", "must-have"],
  },
  "Lumen Skincare": {
    brand_voice: "Plain and unhurried. Say what an ingredient does, and promise no result.",
    brand_audience: "People with sensitive skin who have tried too many products, and want a short routine.",
    brand_colors: [
      { hex: "#F4DDD2", name: "Blush" },
      { hex: "#3F4A45", name: "Slate green" },
    ],
    brand_avoided_words: ["cure", "miracle", "anti-ageing", "chemical-free", "flawless"],
  },
};

export async function addBrands({ manager: { api } }: DemoAgency): Promise<void> {
  for (const { id, name } of await api.all<Client>("/clients")) {
    if (brands[name]) await api.patch(`/clients/${id}`, brands[name]);
  }
}
