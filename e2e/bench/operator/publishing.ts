import type { Work } from "../work.ts";
import { Fleet } from "./fleet.ts";
import { besideAHang } from "./hang.ts";
import { oneMore } from "./one-more.ts";
import { growth, race } from "./restore.ts";
import { Testbed } from "./testbed.ts";

export const publishing: Work = {
  name: "publishing",
  async measure(plan) {
    await using testbed = await Testbed.open();
    const fleet = await Fleet.open(testbed);
    await testbed.during(testbed.ours, () => fleet.addGroup("ingress"));
    return [
      ...(await race(testbed, fleet, plan)),
      await growth(testbed, fleet, plan),
      await oneMore(testbed, fleet, plan),
      await besideAHang(testbed, fleet, plan),
    ];
  },
};
