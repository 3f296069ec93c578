// Replies that pass each tool's checks, for the loopback providers and for pasting.

export const modelKey = "sk-loopback-7c1e";

export const replies = {
  brand_guidelines: {
    voice: "Warm and brief, like the person behind the counter.",
    audience: "Commuters who want good bread without a wait.",
    colors: [
      { hex: "#7A3E1D", name: "Crust, for headlines" },
      { hex: "#FFF4E0", name: "Flour, for backgrounds" },
    ],
    avoided_words: ["cheap", "best ever"],
  },
  content_ideas: {
    ideas: [
      {
        title: "Five in the morning",
        description: "The first tray leaves the oven.",
        channel: "instagram",
        format: "reel",
      },
      {
        title: "Meet the starter",
        description: "It is older than the shop.",
        channel: "instagram",
        format: "carousel",
      },
      { title: "Rye or spelt", description: "Regulars pick a side.", channel: "tiktok", format: "video" },
    ],
  },
  caption: {
    captions: [
      { angle: "Plain", text: "Rye is back on Friday. Come early." },
      { angle: "Question", text: "Missed the rye? It missed you too. See you on Friday." },
      { angle: "Story", text: "Two days to rise, ten minutes to sell out. Rye returns on Friday." },
    ],
  },
  design: {
    concept: "One loaf, cut open, in morning light.",
    layout: "4:5. The loaf fills the lower two thirds, under four words.",
    palette: [{ hex: "#7A3E1D", name: "Crust" }],
    typography: "Fraunces Semibold over Inter Regular.",
    shots: ["The whole loaf from above.", "The crumb, close up."],
  },
};
