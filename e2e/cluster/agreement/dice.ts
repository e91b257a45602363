import * as fc from "fast-check";

export interface Dice {
  pick<T>(choices: readonly T[]): T;
  flip(): boolean;
}

const supply = 5_000;

/** Makes the same choices whenever it is given the same seed. */
export async function diceOf(seed: number): Promise<Dice> {
  const numbers = await fc.sample(fc.noBias(fc.nat()), { seed, numRuns: supply });
  function pick<T>(choices: readonly T[]): T {
    const number = numbers.pop();
    if (number === undefined) throw new Error(`more than ${supply} choices were drawn`);
    return choices[number % choices.length] as T;
  }
  return { pick, flip: () => pick([true, false]) };
}
