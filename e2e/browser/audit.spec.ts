import { proxyClasses } from "@taildeck/reconcile/crds";
import { proxyClass } from "../support/builders.ts";
import { expect, rowOf, test } from "./support/test.ts";

test.use({ user: "viewer" });

const choose = (page, name, label) => page.getByRole("combobox", { name }).selectOption({ label });

/** Returns the text of each line of an element, as the browser has wrapped it. */
function linesOf(element) {
  const lines = new Map();
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    for (let index = 0; index < text.length; index++) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      const { bottom } = [...range.getClientRects()].at(-1);
      lines.set(bottom, (lines.get(bottom) ?? "") + text.data[index]);
    }
  }
  return [...lines.values()];
}

test("the audit log tells tools from people, filters, says what it hides and reads on a phone", async ({
  page,
  cluster,
  app,
}) => {
  await cluster.create(proxyClass("audited"));
  await cluster.kubectl(
    "patch",
    "proxyclass/audited",
    "--type=merge",
    '-p={"metadata":{"labels":{"a":"b"}}}',
  );
  await cluster.kubectl("delete", "proxyclass/audited");
  await cluster.gone(proxyClasses, "audited");
  await cluster.kubectl("create", "serviceaccount", "pipeline");
  const token = (await cluster.kubectl("create", "token", "pipeline")).trim();
  const headers = { authorization: `Bearer ${token}` };
  expect((await fetch(`${app.url}/api/v1/proxy-classes/audited`, { method: "DELETE", headers })).status).toBe(
    403,
  );

  await page.goto("/audit?outcom=denied");
  const main = page.getByRole("main");
  await expect(main).toContainText("This page has no filter outcom=denied");
  await expect(main).toContainText("You see only your own sign-ins");
  await choose(page, "ProxyClass", "audited (deleted)");
  await expect(page.getByRole("row")).toContainText([
    "Who",
    /pipeline.*Denied/,
    /Not recorded.*Delete audited #3/,
    /Tool: kubectl-patch.*Edit audited #2/,
    /Create audited #1/,
  ]);
  await expect(main).toContainText("The person is in the API server's audit log");
  await expect(main).not.toContainText("Your role hides");

  await page.getByRole("searchbox").fill("PATCH");
  await expect(page.getByRole("row")).toHaveText([/Who/, /kubectl-patch/]);
  await page.getByRole("searchbox").clear();
  await choose(page, "Outcome", "Denied");
  await expect(page.getByRole("row")).toHaveText([/Who/, /pipeline/]);

  await page.setViewportSize({ width: 375, height: 700 });
  const row = rowOf(page, "pipeline");
  await expect(row).toHaveText(/\d\d:\d\d:\d\d.*Denied/s, { useInnerText: true });
  const lines = await row.getByText("system:serviceaccount:default:pipeline").evaluate(linesOf);
  expect(lines.length).toBeGreaterThan(1);
  for (const line of lines) expect(line).toMatch(/(:|pipeline)$/);
});
