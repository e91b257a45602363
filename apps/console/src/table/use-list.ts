import {
  keepPreviousData,
  type QueryKey,
  type UseQueryOptions,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import { mapValues } from "es-toolkit";
import {
  parseAsInteger,
  parseAsStringLiteral,
  type UseQueryStatesKeysMap,
  useQueryState,
  useQueryStates,
  type Values,
} from "nuqs";

export const pageSize = 50;

/** These are a list's filters and its page, in the form that the API takes. */
export type ListInput<Parsers extends UseQueryStatesKeysMap> = { limit: number; offset: number } & {
  [Name in keyof Values<Parsers>]?: NonNullable<Values<Parsers>[Name]>;
};

export interface PagedList<Data> {
  query: UseQueryResult<Data, unknown>;
  /** Pages are numbered from 1. */
  page: number;
  setPage: (page: number) => void;
  /** This is undefined while no filter is set. */
  clearFilters?: () => void;
}

/**
 * Fetches the page of a list that the URL asks for, with the filters that `parsers` find there. The previous page
 * stays on screen while it loads.
 */
export function useList<Parsers extends UseQueryStatesKeysMap, Data, Failure, Key extends QueryKey>(
  parsers: Parsers,
  optionsFor: (input: ListInput<Parsers>) => UseQueryOptions<Data, Failure, Data, Key>,
  pageKey = "page",
) {
  type Filters = Values<Parsers>;
  const [filters, setFilters] = useQueryStates(parsers);
  const [asked, setPage] = useQueryState(
    pageKey,
    parseAsInteger.withDefault(1).withOptions({ history: "push", scroll: true }),
  );
  const page = Math.max(asked, 1);
  const given = mapValues(filters, (value) => value || undefined);
  const input = { ...given, limit: pageSize, offset: (page - 1) * pageSize } as ListInput<Parsers>;
  const query = useQuery({ ...optionsFor(input), placeholderData: keepPreviousData });

  /** Changing a filter goes back to the first page, without scrolling or adding to the browser's history. */
  function filter(change: Parameters<typeof setFilters>[0]): void {
    void setFilters(change);
    void setPage(null, { history: "replace", scroll: false });
  }

  return {
    query,
    input,
    page,
    setPage,
    clearFilters: Object.values(filters).some(Boolean) ? () => filter(null) : undefined,
    /** Returns the props that tie a control to one filter. */
    bind: <Name extends keyof Filters>(name: Name) => ({
      value: filters[name],
      onChange: (value: Filters[Name] | null) => filter({ [name]: value } as Partial<Filters>),
    }),
  };
}

/** Parses a filter whose values are the keys of a table of labels. */
export function parseAsKeyOf<Key extends string>(labels: Record<Key, unknown>) {
  return parseAsStringLiteral(Object.keys(labels) as Key[]);
}
