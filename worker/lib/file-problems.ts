import { FileError } from "../../db/model/import/sheet";
import { Problem } from "./problems";

/** Answers a file that cannot be read with the reason. */
export async function withFileErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const fields = { [error.code === "invalid_mapping" ? "mapping" : "file"]: error.message };
    throw new Problem(error.code === "too_large" ? 413 : 422, error.code, error.message, { fields });
  }
}
