// Usage: node e2e/chaos/failover.ts. Prints how long a standby takes to write, with the default Lease.
import { loadBalancer } from "../support/builders.ts";
import { startCluster } from "../support/cluster.ts";
import { eventually } from "../support/eventually.ts";

const rounds = 3;
const cluster = await startCluster();
let [leader, standby] = [cluster.operator, cluster.installation.addOperator()];

try {
  for (const ending of ["stop", "kill"] as const) {
    const seconds: string[] = [];
    for (let round = 0; round < rounds; round++) {
      await standby.start();
      await cluster.quiet();
      const signalledAt = Date.now();
      await leader[ending]();
      const mark = cluster.mark();
      await cluster.create(loadBalancer(`shop/${ending}-${round}`));
      const { at } = await eventually(
        () => cluster.writesSince(mark).kube[0] ?? Promise.reject(new Error("no write yet")),
      );
      seconds.push(((at - signalledAt) / 1000).toFixed(1));
      [leader, standby] = [standby, leader];
    }
    console.log(`${ending}: ${seconds.join(", ")} s from the signal to the standby's first write`);
  }
} finally {
  await cluster.stop();
}
