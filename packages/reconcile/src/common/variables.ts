import { pickBy } from "es-toolkit";
import { z } from "zod";

export type Env = Record<string, string | undefined>;

export function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

/** An empty variable counts as unset. Errors name the variable and never quote it: it may hold a password. */
export function parseVariables<Values>(variables: z.ZodType<Values>, env: Env): Values {
  const { data: values, error } = variables.safeParse(pickBy(env, Boolean));
  if (error)
    throw new Error(error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`).join("\n"));
  return values;
}
