import { mapValues } from "es-toolkit";
import { type UseQueryStatesKeysMap, useQueryState, useQueryStates, type Values } from "nuqs";

/** A table's filters, kept in the URL. Changing one goes back to the first page. */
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
    /** As the API takes them. */
    input: mapValues(filters, (value) => value || undefined) as {
      [Key in keyof Filters]?: NonNullable<Filters[Key]>;
    },
    /** Absent while no filter is on. */
    clear: Object.values(filters).some(Boolean) ? () => set(null) : undefined,
  };
}
