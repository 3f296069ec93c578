import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Figures } from "../../../../db/model/figures";
import type { Topic } from "../../data/cache";
import { download } from "../../data/download";
import { get, type Params } from "../../data/http";

export interface Report<Row> {
  query: UseQueryResult<Figures<Row>>;
  /** Saves its rows as CSV, narrowed by any further parameters. */
  save: (narrowed?: Params) => Promise<void>;
}

/** A report of the API, fetched again whenever a record of one of the topics changes. */
export function useReport<Row>(path: string, topics: readonly Topic[], params: Params = {}): Report<Row> {
  const query = useQuery({
    queryKey: [topics, "report", path, params],
    queryFn: ({ signal }) => get<Figures<Row>>(path, params, signal),
    placeholderData: keepPreviousData,
  });
  const save = (narrowed: Params = {}): Promise<void> => {
    const all = { ...params, ...narrowed };
    const name = [path.split("/").at(-1), ...Object.values(all)].filter(Boolean).join("_");
    return download(path, { ...all, format: "csv" }, `${name}.csv`);
  };
  return { query, save };
}

export function rowsIn<Row extends { currency: string }>(currency: string, rows: readonly Row[]): Row[] {
  return rows.filter((row) => row.currency === currency);
}

/** Empty where the report has nothing in that currency. */
export function totalIn<Total extends { currency: string }>(
  currency: string,
  { totals }: { totals: Total[] },
): Partial<Total> {
  return rowsIn(currency, totals)[0] ?? {};
}
