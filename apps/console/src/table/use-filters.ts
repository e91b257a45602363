import { mapValues } from "es-toolkit";
import {
  parseAsStringLiteral,
  type UseQueryStatesKeysMap,
  useQueryState,
  useQueryStates,
  type Values,
} from "nuqs";

/** Keeps a table's filters in the URL. Changing one goes back to the first page. */
export function useFilters<Parsers extends UseQueryStatesKeysMap>(parsers: Parsers) {
  type Filters = Values<Parsers>;
  const [filters, setFilters] = useQueryStates(parsers);
  const [, setPage] = useQueryState("page");

  function set(change: Parameters<typeof setFilters>[0]): void {
    void setFilters(change);
    void setPage(null);
  }

  return {
    /** Returns the props that tie a control to one filter. */
    bind: <Key extends keyof Filters>(key: Key) => ({
      value: filters[key],
      onChange: (value: Filters[Key] | null) => set({ [key]: value } as Partial<Filters>),
    }),
    /** These are the filters in the form that the API takes. */
    input: mapValues(filters, (value) => value || undefined) as {
      [Key in keyof Filters]?: NonNullable<Filters[Key]>;
    },
    /** This is undefined while no filter is set. */
    clear: Object.values(filters).some(Boolean) ? () => set(null) : undefined,
  };
}

/** Parses a filter whose values are the keys of a table of labels. */
export function parseAsKeyOf<Key extends string>(labels: Record<Key, unknown>) {
  return parseAsStringLiteral(Object.keys(labels) as Key[]);
}
