import type { Plugin } from "vite";

/** An open menu makes the page inert, which restyles every element. Two of Tailwind's selectors make that slow. */
export const quickSelectors: Plugin = {
  name: "quick-selectors",
  transform: {
    filter: { id: /ui\/styles\.css/ },
    handler: (css) => ({
      code: css
        // A rule for every ::before and ::after makes the browser work out both for each element.
        .replace(/(?<=,\s*)::?(before|after)(?=\s*[,{])/g, '[class*="$1:"]::$1')
        // Inside :is(), the parent's class cannot rule an element out early.
        .replace(/(?<=[{}]\s*):is\((\.(?:\\.|[\w-])+ ?> ?\*)\)/g, "$1"),
      map: null,
    }),
  },
};
