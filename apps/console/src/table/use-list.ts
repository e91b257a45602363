import {
  keepPreviousData,
  type QueryKey,
  type UseQueryOptions,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import { parseAsInteger, useQueryState } from "nuqs";

export const pageSize = 50;

export type PageRange = { limit: number; offset: number };

export interface PagedList<Data> {
  query: UseQueryResult<Data, unknown>;
  /** Pages are numbered from 1. */
  page: number;
  setPage: (page: number) => void;
}

/** Fetches the page of a list that the URL asks for. The previous page stays on screen while it loads. */
export function useList<Data, Failure, Key extends QueryKey>(
  optionsFor: (range: PageRange) => UseQueryOptions<Data, Failure, Data, Key>,
  pageKey = "page",
): PagedList<Data> {
  const [asked, setPage] = useQueryState(
    pageKey,
    parseAsInteger.withDefault(1).withOptions({ history: "push", scroll: true }),
  );
  const page = Math.max(asked, 1);
  const options = optionsFor({ limit: pageSize, offset: (page - 1) * pageSize });
  return { query: useQuery({ ...options, placeholderData: keepPreviousData }), page, setPage };
}
