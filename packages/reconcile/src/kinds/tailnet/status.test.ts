import { expect, test } from "vitest";
import { probedCondition } from "./status.ts";

test.for([
  ["API token invalid (401)", false, 'Sign-in was refused: check the credentials in Secret "labs".'],
  ["no answer in time", true, "Running proxies are not affected, and the operator keeps trying."],
])(
  "a sign-in that fails with %s is told once, though it stops every probe",
  ([answer, isTransient, advice]) => {
    const cause = `cannot sign in to the tailnet: ${answer}`;
    const failures = ["devices", "keys", "services"].map((scope) => ({
      scope,
      cause,
      atSignIn: true,
      isTransient,
    }));
    expect(probedCondition(failures, "labs").message).toBe(`${cause}\n${advice}`);
  },
);
