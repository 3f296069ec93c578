import type { Motif } from "./post-pictures.ts";

export interface Voice {
  /** Who answers for the client. */
  reviewer: string;
  /** What they would like changed. */
  wish: string;
  tags: string;
  motif?: Motif;
  topics: [name: string, caption: string][];
}

export const voices: Partial<Record<string, Voice>> = {
  "Café Éclair": {
    reviewer: "Margaux Petit",
    wish: "Lovely. Could you add that the Station Road shop opens at 6:30?",
    tags: "#cafeeclair #bakery",
    motif: "cup",
    topics: [
      ["First tray at seven", "The first croissants leave the oven at 7:00. By 7:20 the whole street knows."],
      [
        "Pistachio is back",
        "The pistachio éclair is back. We make sixty a day, and we are sorry about the sixty-first.",
      ],
      ["Meet Inès", "Inès has folded our dough for nine years. Twenty-seven layers, every morning, before you are up."],
      ["New beans", "New in the grinder: a washed coffee from Huila. Cocoa first, then a little plum."],
      [
        "How to revive a baguette",
        "Yesterday's baguette? Wet the crust, give it six minutes at 200 °C, and tell nobody.",
      ],
      ["The window table", "The window table is free most days at three. Bring a book; we will bring the tarte."],
      ["Weekend boxes", "Order your weekend box by Friday noon, and walk past the queue on Saturday."],
      ["Our butter", "Our butter comes from one dairy, forty minutes away. You can taste which month it is."],
      ["Lemon or chocolate", "One place is left in next week's cabinet. Lemon tart or chocolate flan? You decide."],
      ["Rye on Thursdays", "Thursday is rye day. It rests for thirty hours, and keeps for a week."],
      ["Four in the morning", "This is the bakery at four: one radio, two bakers, three hundred loaves to go."],
      ["Bring your cup", "Bring your own cup, and the espresso is twenty cents less. Any cup. We have seen a jam jar."],
      ["Pear and almond", "Pear and almond, while the pears last. The orchard says three more weeks."],
      [
        "Our oldest regular",
        "Monsieur Albert has had the same order since we opened. We start it when we see his hat.",
      ],
      ["The last hour", "What is left at five goes into surprise bags. Nothing is sold the next day."],
    ],
  },
  "Fjord Outdoor": {
    reviewer: "Sindre Aas",
    wish: "Please link the repair service here, and keep the product name in Norwegian.",
    tags: "#fjordoutdoor #friluftsliv",
    motif: "mountains",
    topics: [
      [
        "Besseggen in wind",
        "Besseggen: 14 km, 1,100 m of climb, wind from the west. The Skodde shell stayed on all day.",
      ],
      [
        "Eleven years, one zip",
        "This jacket came back after eleven years. It needed a zip. It goes out again on Friday.",
      ],
      ["Three layers", "Wool, fleece, shell. Start a little cold; you will be right in ten minutes."],
      ["What 6.2 kg holds", "Two nights out in 6.2 kg. Here is all of it, and the one thing we would leave at home."],
      [
        "Washing a shell",
        "A clean shell breathes better. 30 °C, liquid soap, no softener, then twenty minutes in the dryer.",
      ],
      ["When to turn back", "We turned back 200 m below the top. The mountain will be there next weekend."],
      ["Inside the workshop", "Ragnhild repairs about thirty garments a day. Cuffs and crampon cuts, mostly."],
      ["A route by train", "Finse by the morning train, 12 km on foot, and home for supper. No car needed."],
      [
        "Why it is orange",
        "The hood of the Varde is signal orange for one reason: it is the last colour you lose in fog.",
      ],
      ["Your trips", "From you this week: Senja at dawn, a wet Hardangervidda, and one very proud dog."],
      ["Dry feet", "Two pairs of socks: one to walk in, one that never leaves the dry bag."],
      ["Reading the forecast", "Look at the gusts, not the average. Above 15 m/s, choose the valley."],
    ],
  },
  "Lumen Skincare": {
    reviewer: "Noor Haddad",
    wish: "Legal would like a line that asks people to patch test first.",
    tags: "#lumenskin #sensitiveskin",
    motif: "bottle",
    topics: [
      ["Three steps", "Cleanse, moisturise, sunscreen. If your skin is unsettled, this is the whole routine."],
      ["What ceramides do", "Ceramides are fats that your skin already makes. They help it hold on to water."],
      ["How to patch test", "A little on the inner arm, twice a day for a week. Then your face."],
      ["Nine ingredients", "Our serum has nine ingredients. Here is each one, and why it is there."],
      ["Lukewarm water", "Hot water feels good and leaves skin tight. Lukewarm does the same job."],
      ["Refills", "Keep the bottle. The refill holds two of them, and fits through your letterbox."],
      [
        "Your questions",
        "You asked whether to apply it to damp skin. Yes: pat, do not rub, and go on within a minute.",
      ],
    ],
  },
  "Pulse Fitness": {
    reviewer: "Dev Sharma",
    wish: "Can we say that the first class is free?",
    tags: "#pulsefitness #gymtok",
    topics: [
      ["Fix your squat", "Heels lifting in your squat? Try this for thirty seconds before you load the bar."],
      ["Your first class", "What really happens in your first class. Nobody is watching you, we promise."],
      ["The 6 am crew", "We asked the 6 am crew how they get out of bed. Number three is just spite."],
    ],
  },
  "Marlow Legal": {
    reviewer: "Helen Marlow",
    wish: "Please add that this is general information, not advice.",
    tags: "#smallbusiness #contracts",
    topics: [
      [
        "Read the notice period",
        "The clause that costs our clients most is rarely the price. It is the notice period.",
      ],
      ["Founders' agreements", "Write the founders' agreement while you still agree. It takes an afternoon."],
      ["Who owns the logo", "You paid a freelancer for your logo. Do you own it? Only if the contract says so."],
      ["Before you sign a lease", "Three things to ask before you sign a lease: repairs, break clause, rent review."],
      ["Late payers", "A polite letter with a date in it settles most late invoices. Here is what ours says."],
      ["Your first hire", "Your first hire needs a written contract by their first day, not their first payday."],
    ],
  },
  "Tidewater Sailing School": {
    reviewer: "Ben Okoro",
    wish: "Could we mention the group size?",
    tags: "#sailing #teambuilding",
    topics: [
      ["Five people, one boat", "Put five colleagues on one boat, and you learn in an hour who really listens."],
      ["New instructors", "Two of our former pupils qualified as instructors this month. We could not be prouder."],
      ["Never too late", "Our oldest beginner this season is 71. She capsized twice and booked again."],
      ["The safety briefing", "Every day on the water starts with ten minutes on land. This is what we cover."],
    ],
  },
  "Quill Accounting": {
    reviewer: "Ruth Adeyemi",
    wish: "Let's hold this until I have checked the figures with the partners.",
    tags: "#accounting #cashflow",
    topics: [
      [
        "Profit is not cash",
        "A profitable month can still empty your account. Watch when invoices are paid, not sent.",
      ],
      ["Fifteen minutes on Friday", "Fifteen minutes of bookkeeping each Friday saves a lost weekend each quarter."],
      ["A second account for tax", "Open a second account, and move the tax there on the day you are paid."],
      ["Three numbers", "Know three numbers by heart: cash, what you are owed, and next month's fixed costs."],
    ],
  },
  "Brightside Dental": {
    reviewer: "Dr Amir Khan",
    wish: "Please add our evening hours.",
    tags: "#dentistry #workplacehealth",
    topics: [
      ["Nervous patients", "If you are nervous, your first visit can be only a conversation. Many begin that way."],
      ["Welcome, Sofia", "Welcome to Sofia, our new hygienist. Her Thursday appointments are open now."],
      ["Spit, don't rinse", "Our simplest advice: after brushing, spit and do not rinse. The fluoride needs time."],
      ["Check-ups for teams", "We now keep early slots for local employers, so that a check-up costs no morning."],
    ],
  },
};
