import { services } from "@taildeck/reconcile/kubernetes";
import { expect, link, rowOf, test } from "./support/test.ts";

test("a pause shows on the overview, in the list and on the object, with the way out", async ({
  page,
  cluster,
}) => {
  const setPause = (value) =>
    cluster.patch(services, "payroll/ledger", { metadata: { annotations: { "taildeck/paused": value } } });
  await setPause("true");
  await page.goto("/");
  await expect(page.getByRole("region", { name: "Held back" }).getByRole("listitem")).toHaveText([
    "Service payroll/ledgerPaused",
  ]);

  await page
    .getByRole("navigation")
    .getByRole("link", { name: /^Services/ })
    .click();
  await expect(rowOf(page, "payroll/ledger")).toContainText("Paused");
  await link(page, "payroll/ledger").click();
  const notice = page.getByRole("status").filter({ hasText: "Paused" });
  await expect(notice).toContainText("kubectl -n payroll annotate service ledger taildeck/paused-");

  await setPause(null);
  await expect(notice).toBeHidden();
});
