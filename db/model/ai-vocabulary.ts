// The words and limits of the AI tools. No Zod here: the browser uses them too.

export const aiTools = {
  brand_guidelines: "Brand guidelines",
  content_ideas: "Content ideas",
  caption: "Caption",
  design: "Design brief",
  report_commentary: "Report commentary",
} as const;
export type AiTool = keyof typeof aiTools;

export const aiProviders = {
  workers_ai: "Workers AI",
  anthropic: "Anthropic",
  openai_compatible: "OpenAI-compatible",
} as const;
export type AiProvider = keyof typeof aiProviders;

/** Where a reply came from. */
export const replySources = { ...aiProviders, pasted: "Pasted" } as const;
export type ReplySource = keyof typeof replySources;

export const defaultModels: Partial<Record<AiProvider, string>> = {
  workers_ai: "@cf/google/gemma-4-26b-a4b-it",
  anthropic: "claude-sonnet-5",
};

export const aiRequestStatuses = {
  running: "Running",
  succeeded: "Succeeded",
  failed: "Failed",
  stopped: "Stopped",
} as const;
export type AiRequestStatus = keyof typeof aiRequestStatuses;

export const aiErrors = {
  rate_limited: "Too many requests",
  key_refused: "Key refused",
  address_refused: "Address not allowed",
  unreachable: "Provider unreachable",
  provider_error: "Provider's error",
  timed_out: "Timed out",
  cut_off: "Reply cut off",
  too_long: "Reply too long",
  declined: "Model declined",
  malformed: "Malformed reply",
  over_limit: "Over the channel's limit",
  interrupted: "Interrupted",
} as const;
export type AiErrorCode = keyof typeof aiErrors;

export const aiLimits = {
  briefLength: 4000,
  instructionsLength: 4000,
  replyLength: 60_000,
  outputTokens: 8000,
  ideas: 20,
  defaultIdeas: 6,
  /** Approved posts that a prompt quotes, and how much of each. */
  examples: 8,
  exampleLength: 600,
  defaultMonthlyCap: 1000,
  defaultSeconds: 120,
  seconds: 600,
} as const;
