import type { Work } from "../work.ts";
import { Arena } from "./arena.ts";
import { Fleet } from "./fleet.ts";
import { besideAHang } from "./hang.ts";
import { oneMore } from "./one-more.ts";
import { growth, race } from "./restore.ts";

export const publishing: Work = {
  name: "publishing",
  async measure(plan) {
    await using arena = await Arena.open();
    const fleet = await Fleet.open(arena);
    await arena.during(arena.ours, () => fleet.addGroup("ingress"));
    return [
      ...(await race(arena, fleet, plan)),
      await growth(arena, fleet, plan),
      await oneMore(arena, fleet, plan),
      await besideAHang(arena, fleet, plan),
    ];
  },
};
