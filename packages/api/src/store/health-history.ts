import { perObject } from "@taildeck/reconcile/common";
import type { Health, Status } from "@taildeck/reconcile/health";
import { difference } from "es-toolkit";
import type { Database, Transaction } from "./database.ts";
import type { HealthTransition, WatchPeriod } from "./generated/client.ts";
import { Lock } from "./sql/driver.ts";

/** Another replica takes over the recording once the last one has been silent for this long. */
export const watchLeaseMs = 20_000;

export interface Subject {
  kind: string;
  namespace: string;
  name: string;
}

interface Observation extends Subject {
  uid: string;
  health: Omit<Health, "fix">;
}

/** A Service appeared, went, or changed its status or reason. */
export interface HealthChange {
  row: Observation;
  isGone: boolean;
  at: Date;
}

export interface Transition extends Omit<HealthTransition, "id" | "status"> {
  status: Status | null;
}

/** The last transition of a Service that still exists. */
type LatestTransition = Transition & { status: Status };

export type Period = Pick<WatchPeriod, "from" | "to">;

const keyOf = ({ kind, namespace, name }: Subject): string => `${kind}/${namespace}/${name}`;

function isActive(period: WatchPeriod, now: Date): boolean {
  return !period.released && now.getTime() - period.to.getTime() < watchLeaseMs;
}

async function readLatest(tx: Transaction): Promise<LatestTransition[]> {
  const latest = await tx.$queryRaw<Transition[]>`
    SELECT subject, uid, at, status, since, reason, message FROM "HealthTransition"
    WHERE id IN (SELECT max(id) FROM "HealthTransition" GROUP BY subject)`;
  return latest.filter((transition): transition is LatestTransition => transition.status !== null);
}

type State = Omit<Transition, "at">;

const stateOf = perObject((observation: Observation): State => {
  const { status, reason, message, since } = observation.health;
  return {
    subject: keyOf(observation),
    uid: observation.uid,
    status,
    since: new Date(since),
    reason,
    // Messages quote what users wrote, and PostgreSQL's text type cannot store a NUL character.
    message: message.replaceAll("\0", ""),
  };
});

const goneAt = ({ subject, uid }: State, at: Date): State => ({
  subject,
  uid,
  since: at,
  status: null,
  reason: "",
  message: "",
});

const differs = (last: State | undefined, { uid, status, reason }: State): boolean =>
  status === null
    ? last !== undefined
    : last?.status !== status || last.reason !== reason || last.uid !== uid;

/** Applies the changes to what is recorded. Returns the transitions that they make, and the states that they leave. */
function replay(recorded: State[], changes: HealthChange[]): { transitions: Transition[]; states: State[] } {
  const states = new Map(recorded.map((state) => [state.subject, state]));
  const transitions = changes.flatMap(({ row, isGone, at }) => {
    const state = isGone ? goneAt(stateOf(row), at) : stateOf(row);
    if (!differs(states.get(state.subject), state)) return [];
    if (isGone) states.delete(state.subject);
    else states.set(state.subject, state);
    return { ...state, at };
  });
  return { transitions, states: [...states.values()] };
}

/** An unchanged Service is the same object in both lists, so only the changed ones are compared field by field. */
function transitionsBetween(recorded: State[], current: State[], at: Date): Transition[] {
  const unmatched = new Map(difference(recorded, current).map((state) => [state.subject, state]));
  const changed = difference(current, recorded).filter((state) => {
    const last = unmatched.get(state.subject);
    unmatched.delete(state.subject);
    return differs(last, state);
  });
  const gone = [...unmatched.values()].map((state) => goneAt(state, at));
  return [...changed, ...gone].map((state) => ({ ...state, at }));
}

/**
 * The history of each Service's health. Only the replica that owns the newest watch period records: if all did, one whose cache
 * lags would record each change again after the others had moved on.
 */
export class HealthHistory {
  readonly #database: Database;
  #own: { period: number; recorded: State[] } | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * Records the changes since the last call, and then whatever else differs in the current health of every Service,
   * if that is known. Call it well within each `watchLeaseMs`, and one call at a time.
   */
  async record(
    observations: Observation[] | undefined,
    at: Date,
    changes: HealthChange[] = [],
  ): Promise<void> {
    const own = this.#own;
    try {
      this.#own = await this.#database.run((prisma) =>
        prisma.$transaction(async (tx) => {
          await this.#database.lock(tx, Lock.health);
          const newest = await tx.watchPeriod.findFirst({ orderBy: { id: "desc" } });
          // Earlier changes were recorded by another replica, or by a commit that was not acknowledged.
          const unrecorded = changes.filter((change) => !newest || change.at >= newest.to);
          const period = await this.#extendPeriod(tx, newest, { from: unrecorded[0]?.at ?? at, to: at });
          if (period === undefined) return undefined;
          const recorded =
            period === own?.period && own.recorded.length > 0 ? own.recorded : await readLatest(tx);
          const { transitions, states } = replay(recorded, unrecorded);
          const current = observations?.map(stateOf) ?? states;
          await tx.healthTransition.createMany({
            data: [...transitions, ...transitionsBetween(states, current, at)],
          });
          return { period, recorded: current };
        }),
      );
    } catch (error) {
      // The commit may have gone through unacknowledged, so what is recorded must be read again.
      this.#own = own && { ...own, recorded: [] };
      throw error;
    }
  }

  /** Lets another replica take over without waiting for the lease to run out. */
  async release(now: Date): Promise<void> {
    const id = this.#own?.period;
    if (id === undefined) return;
    this.#own = undefined;
    await this.#database.run((prisma) =>
      prisma.watchPeriod.updateMany({
        where: { id, to: { gt: new Date(now.getTime() - watchLeaseMs) } },
        data: { to: now, released: true },
      }),
    );
  }

  /** The last recorded state of each Service that was still there. */
  latest(): Promise<LatestTransition[]> {
    return this.#database.run(readLatest);
  }

  /** Oldest first, starting with the transition that was in force at `from`. */
  read(subject: Subject, from: Date, now: Date): Promise<{ transitions: Transition[]; periods: Period[] }> {
    const key = keyOf(subject);
    return this.#database.run(async (prisma) => {
      const first = await prisma.healthTransition.findFirst({
        where: { subject: key, at: { lte: from } },
        orderBy: { id: "desc" },
      });
      const transitions = await prisma.healthTransition.findMany({
        where: { subject: key, id: { gte: first?.id } },
        orderBy: { id: "asc" },
      });
      const periods = await prisma.watchPeriod.findMany({
        where: { to: { gte: from } },
        orderBy: { id: "asc" },
      });
      const newest = periods.at(-1);
      if (newest && isActive(newest, now)) newest.to = now;
      return { transitions: transitions as Transition[], periods };
    });
  }

  /** Extends our period or starts one. It returns undefined while another replica is recording. */
  async #extendPeriod(
    tx: Transaction,
    newest: WatchPeriod | null,
    watched: Period,
  ): Promise<number | undefined> {
    if (!newest || !isActive(newest, watched.to)) return (await tx.watchPeriod.create({ data: watched })).id;
    if (newest.id !== this.#own?.period) return undefined;
    await tx.watchPeriod.update({ where: { id: newest.id }, data: { to: watched.to } });
    return newest.id;
  }
}
