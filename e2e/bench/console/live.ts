import { setTimeout as delay } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { random, range, sortBy } from "es-toolkit";
import config from "../../browser/playwright.config.ts";
import { type Fleet, watchedNamespace } from "./fleet.ts";
import type { Member } from "./members.ts";

const watchedRows = 8;
/** Random pauses, so that changes fall on every phase of the console's and the page's timers. */
const maxPauseMs = 1_500;

/** The Services page in Chromium, signed in. */
export async function openServicesPage(
  url: string,
  token: string,
): Promise<AsyncDisposable & { page: Page }> {
  const { launchOptions, viewport } = config.use ?? {};
  await using cleanup = new AsyncDisposableStack();
  const browser = cleanup.adopt(await chromium.launch(launchOptions), (each) => each.close());
  const page = await browser.newPage({ baseURL: url, viewport });
  await page.request.post("/api/v1/session", { data: { token } });
  await page.goto(`/services?namespace=${watchedNamespace}&sort=namespace`);
  await page.getByRole("table", { name: "Services" }).waitFor();
  return Object.assign(cleanup.move(), { page });
}

/** When the first frame began in which the row is, or is no longer, Down. In epoch milliseconds. */
async function shownAt(page: Page, member: Member, isDown: boolean): Promise<number> {
  const time = await page.waitForFunction(
    ({ key, isDown }) => {
      const badge = document.querySelector(`tr:has(a[href$="/${key}"]) [data-tone]`);
      return badge !== null && (badge.textContent === "Down") === isDown && Date.now();
    },
    { key: keyOf(member), isDown },
  );
  return Number(await time.jsonValue());
}

/** Takes the endpoints of HA Services away and gives them back. Each time runs from before the write. */
export async function timeChanges(fleet: Fleet, page: Page, timesEach: number): Promise<number[]> {
  const watched = fleet.members.filter(({ namespace, group }) => namespace === watchedNamespace && group);
  const delays: number[] = [];
  await Promise.all(
    sortBy(watched, ["name"])
      .slice(0, watchedRows)
      .map(async (member) => {
        await shownAt(page, member, false);
        for (const isDown of range(timesEach).flatMap(() => [true, false])) {
          const shown = shownAt(page, member, isDown);
          await delay(random(maxPauseMs));
          const changedAt = Date.now();
          await fleet.setReady(member, !isDown);
          const delayMs = (await shown) - changedAt;
          if (delayMs < 0) throw new Error(`the row of ${keyOf(member)} changed before its Service did`);
          delays.push(delayMs);
        }
      }),
  );
  return delays;
}
