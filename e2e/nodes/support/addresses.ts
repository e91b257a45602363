// Test files run side by side in one network, each in a worker of its own, and so with addresses of its own.
const worker = Number(process.env.VITEST_WORKER_ID);

export const nodeAddress = (ordinal: number): string => `10.1.${worker}.${ordinal}`;
export const podRange = (ordinal: number): string => `10.${200 + worker}.${ordinal}.0/24`;
export const hostAddress = (ordinal: number): string => `192.168.${worker}.${ordinal}`;

/** Only a cluster's own nodes route its cluster IPs, so every cluster can have the same. */
export const serviceRange = "10.96.0.0/16";
export const clusterDnsAddress = "10.96.0.10";
