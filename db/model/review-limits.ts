// No Zod: the client's page needs these.
export const reviewLimits = {
  /** From the last time that a link was renewed, or approval was asked. */
  linkDays: 30,
  nameLength: 80,
  textLength: 2000,
  /** Through one client's link. */
  answersPerHour: 200,
  /** Those that come without a decision. */
  commentsPerPost: 30,
  waitingShown: 100,
  answeredShown: 50,
  answeredDays: 90,
  recipients: 10,
} as const;
