import type { JobState } from "../../../../db/model/usage";

export const usageTopic = "workspace";

export const jobStates: Record<JobState, string> = {
  waiting: "Waiting",
  later: "Due later",
  retrying: "Retrying",
  failed: "Failed",
};

export const nameOf = ({ name = "" }: { name?: string }): string => name;
