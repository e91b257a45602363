import { readFile } from "node:fs/promises";
import { proxyClasses } from "@taildeck/reconcile/crds";
import { services, statefulSets } from "@taildeck/reconcile/kubernetes";
import { parse, stringify } from "yaml";
import { loadBalancer, proxyClass } from "../support/builders.ts";
import { button, expect, link, rowOf, test } from "./support/test.ts";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const yamlEditor = (page) => field(page, "ProxyClass YAML");
const show = (page, view) => page.getByRole("radio", { name: view, exact: true }).click();
const podOf = async (cluster, name) => (await cluster.get(proxyClasses, name)).spec.statefulSet?.pod;

const upload = (page, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "classes.yaml", mimeType: "application/yaml", buffer: Buffer.from(text) });

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

async function typeYaml(page, text) {
  await yamlEditor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function reviewAndSave(page) {
  await button(page, "Review changes").click();
  await button(page, /^Save/).click();
}

test("a priority class is previewed, saved, found on the StatefulSet and rolled back", async ({
  page,
  cluster,
}) => {
  const priorityOfProxy = async () => {
    const [proxy] = await cluster.list(statefulSets, "tailscale", "tailscale.com/parent-resource=ledger");
    return proxy.spec.template.spec.priorityClassName;
  };
  await page.goto("/proxy-classes");
  await link(page, "standard").click();
  await link(page, "Edit").click();
  await field(page, "Priority class").fill("tailnet-hihg");
  await expect(page.getByRole("group", { name: "Priority class field" })).toContainText(
    /tailnet-hihg.* does not exist/,
  );
  await field(page, "Priority class").fill("tailnet-high");
  await button(page, "Review changes").click();

  const proxy = page.getByRole("dialog").getByRole("group", { name: /^StatefulSet ts-ledger-/ });
  await expect(proxy).toContainText(/Restarts 1 Pod.*Interrupts\s*payroll\/ledger/);
  await expect(
    proxy.locator(".cm-changedLine").filter({ hasText: "priorityClassName: tailnet-high" }),
  ).toBeVisible();
  expect(await podOf(cluster, "standard")).not.toHaveProperty("priorityClassName");
  await button(page, "Save and restart 1 proxy").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await expect.poll(priorityOfProxy).toBe("tailnet-high");

  await page.getByRole("tab", { name: "Revisions" }).click();
  const revisions = page.getByRole("list", { name: "Revisions" }).getByRole("button");
  await expect(revisions).toHaveText([/#2 Edit.*admin/, /#1 Create.*outside the console/]);
  await revisions.last().click();
  await button(page, "Roll back to #1").click();
  await expect(proxy.locator(".cm-deletedChunk").filter({ hasText: "tailnet-high" })).toBeVisible();
  await button(page, "Roll back and restart 1 proxy").click();
  await expect(page.getByRole("tab", { name: "Revisions" })).toHaveAttribute("aria-selected", "false");
  await expect.poll(priorityOfProxy).toBeUndefined();

  await page.goto("/audit?proxyClass=standard");
  await expect(page.getByRole("row")).toContainText([
    "Who",
    /admin.*Roll back standard #3/,
    /admin.*Edit standard #2/,
  ]);
});

test("form and YAML share one draft, which keeps comments and fields that the form lacks", async ({
  page,
  cluster,
}) => {
  await page.goto("/proxy-classes");
  await link(page, "New ProxyClass").click();
  await link(page, /^Unprivileged/).click();
  await field(page, "Name").fill("hardened");
  await show(page, "YAML");
  await yamlEditor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("      dnsPolicy: Default # not in the form\n");
  await yamlEditor(page).getByText("dnsPolicy").click();
  await expect(page.getByRole("region", { name: "Field help" })).toContainText(
    "Where the Pods look names up",
  );

  await show(page, "Form");
  await expect(page.getByRole("status").filter({ hasText: "fields that the form lacks" })).toContainText(
    "dnsPolicy",
  );
  await button(page, "Add to Node selector").click();
  await field(page, "Node selector 1: Key").pressSequentially("spot");
  await field(page, "Node selector 1: Value").pressSequentially("no");
  await field(page, "Limits 1: Value").fill("lots");
  await expect(field(page, "Limits 1: Value")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("group", { name: "Limits field" })).toContainText("must be a quantity");
  await expect(button(page, "Review changes")).toBeDisabled();
  await field(page, "Limits 1: Value").fill("2");

  await show(page, "YAML");
  await expect(yamlEditor(page)).toContainText("# The name under which your device plugin");
  await expect(yamlEditor(page)).toContainText("dnsPolicy: Default # not in the form");
  await reviewAndSave(page);
  await expect(page.getByRole("heading", { name: "hardened", exact: true })).toBeVisible();
  expect(await podOf(cluster, "hardened")).toMatchObject({
    dnsPolicy: "Default",
    nodeSelector: { spot: "no" },
    tailscaleContainer: { resources: { limits: { "squat.ai/tun": 2 } } },
  });
});

test("the YAML editor marks a misplaced field at its line, suggests fields and lets Tab go", async ({
  page,
}) => {
  await page.goto("/new-proxy-class?template=blank&view=yaml");
  await typeYaml(page, stringify(proxyClass("misplaced", { priorityClassName: "high" })));
  await expect(page.getByRole("region", { name: "If you save this" })).toContainText("spec.statefulSet.pod");
  await button(page, "Go to line 6").click();
  await expect(yamlEditor(page)).toBeFocused();
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("priorityClassName");

  await page.keyboard.press("Shift+End");
  await page.keyboard.type("useL");
  await page.getByRole("option", { name: "useLetsEncryptStagingEnvironment" }).click();
  await page.keyboard.type("true");
  await expect(button(page, "Review changes")).toBeEnabled();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(yamlEditor(page)).not.toBeFocused();
});

test("a save over someone else's change is refused, and the draft can take it in", async ({
  page,
  cluster,
}) => {
  await cluster.create(
    proxyClass("contested", { metrics: { enable: false }, statefulSet: { pod: { nodeName: "a" } } }),
  );
  await page.goto("/proxy-classes/contested/edit");
  await field(page, "Priority class").fill("tailnet-high");
  await button(page, "Review changes").click();
  await expect(button(page, "Save")).toBeEnabled();
  await cluster.patch(proxyClasses, "contested", { spec: { metrics: { enable: true } } });
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("Not saved: someone else changed this class");
  expect(await podOf(cluster, "contested")).toEqual({ nodeName: "a" });

  await button(page, "Back").click();
  await expect(field(page, "Priority class")).toHaveValue("tailnet-high");
  await expect(field(page, "Their change")).toContainText("enable: true");
  await button(page, "Merge it into my draft").click();
  await reviewAndSave(page);
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  expect((await cluster.get(proxyClasses, "contested")).spec).toEqual({
    metrics: { enable: true },
    statefulSet: { pod: { nodeName: "a", priorityClassName: "tailnet-high" } },
  });
});

test("a form on a phone gives a working class, which kubectl applies", async ({ page, cluster }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await page.goto("/new-proxy-class?template=blank");
  await field(page, "Name").fill("by-hand");
  for (const list of ["Tolerations", "Spread", "Requests"]) await button(page, `Add to ${list}`).click();
  const effect = page.getByRole("combobox", { name: "Tolerations 1: Effect" });
  await effect.selectOption("PreferNoSchedule");
  for (const width of [1280, 375]) {
    await page.setViewportSize({ width, height: 800 });
    expect((await effect.boundingBox()).width).toBeGreaterThan(160);
  }
  await field(page, "Tolerations 1: Key").fill("spot");
  await field(page, "Requests 1: Key").fill("cpu");
  await field(page, "Requests 1: Value").pressSequentially("0.5");

  await cluster.apply(await downloadBy(page, "Download"));
  expect(await podOf(cluster, "by-hand")).toMatchObject({
    topologySpreadConstraints: [{ labelSelector: { matchLabels: { "tailscale.com/managed": "true" } } }],
    tailscaleContainer: { resources: { requests: { cpu: "0.5" } } },
  });
});

test("an import asks before it replaces a draft, and cannot undo a later change", async ({
  page,
  cluster,
}) => {
  await cluster.create(proxyClass("aging", { statefulSet: { pod: { nodeName: "a" } } }));
  const file = await cluster.kubectl("get", "proxyclass", "aging", "--output=yaml");
  await cluster.patch(proxyClasses, "aging", { spec: { statefulSet: { pod: { nodeName: "b" } } } });
  await page.goto("/proxy-classes/aging/edit");
  await field(page, "Priority class").fill("tailnet-high");
  await upload(page, file);
  await button(page, "Keep editing").click();
  await expect(field(page, "Priority class")).toHaveValue("tailnet-high");

  await upload(page, file);
  await button(page, "Replace the draft").click();
  await button(page, "Review changes").click();
  await expect(page.getByRole("dialog")).toContainText("Saving would undo what someone else has done");
  await expect(button(page, "Save")).toBeDisabled();
});

test("a save says what became of each class, whatever happens on the way", async ({ page, cluster }) => {
  const file = ["early", "middle", "late"].map((name) => stringify(proxyClass(name))).join("---\n");
  const dialog = page.getByRole("dialog");
  await page.goto("/new-proxy-class?template=import&view=yaml");
  await upload(page, file);
  await button(page, "Review changes").click();
  await expect(button(page, "Save")).toBeEnabled();
  await cluster.create(proxyClass("early", { tailscale: { acceptRoutes: true } }));
  await button(page, "Save").click();
  await expect(dialog.getByRole("alert")).toHaveText(
    /someone else changed early.*account\.Not tried: middle, late\.$/,
  );

  await button(page, "Back").click();
  await button(page, "Review changes").click();
  await expect(dialog).toContainText("This replaces what already exists: early");
  await cluster.create(loadBalancer("qa/latecomer", { labels: { "tailscale.com/proxy-class": "middle" } }));
  await expect.poll(async () => (await page.request.get("/api/v1/services/qa/latecomer")).status()).toBe(200);
  await button(page, "Save").click();
  await expect(dialog.getByRole("alert")).toHaveText(/the cluster changed.*Saved: early\.Not tried: late\.$/);

  const saves = [];
  await page.route("**/proxyClasses.save", async (route) => {
    saves.push(route.request().postDataJSON().name);
    await route.fetch();
    await route.abort();
  });
  await button(page, "Save").dblclick();
  await expect(page).toHaveURL("/proxy-classes");
  expect(saves).toEqual(["middle", "late"]);
  await cluster.delete(services, "qa/latecomer");
});

test("a file of several classes is imported, and one is exported and duplicated", async ({
  page,
  cluster,
}) => {
  const classes = [
    proxyClass("first", { tailscale: { acceptRoutes: true } }),
    proxyClass("sibling", { metrics: { enable: false } }),
  ];
  await page.goto("/proxy-classes");
  await link(page, "Import").click();
  await upload(page, "#".repeat(1024 * 1024 + 1));
  await expect(page.getByText("classes.yaml is larger than 1 MiB")).toBeVisible();
  await upload(
    page,
    `\ufeff${classes.map((each) => stringify(each)).join("---\n")}`.replaceAll("\n", "\r\n"),
  );
  await expect(yamlEditor(page)).toContainText("sibling");
  await reviewAndSave(page);
  await expect(rowOf(page, "sibling")).toContainText("Ready");

  await link(page, "first").click();
  expect(parse(await downloadBy(page, "Export"))).toEqual(classes[0]);

  await link(page, "Duplicate").click();
  await reviewAndSave(page);
  await expect(page.getByRole("heading", { name: "first-copy" })).toBeVisible();
  expect((await cluster.get(proxyClasses, "first-copy")).spec).toEqual(classes[0].spec);
});

test("a class shows that its proxy is Down, and comes back from deletion with a value that history lacks", async ({
  page,
  cluster,
}) => {
  const annotations = { "tailscale.com/proxy-class": "doomed" };
  const env = [{ name: "HTTPS_PROXY", value: "http://ada:hunter2@proxy" }];
  const spec = { statefulSet: { pod: { tailscaleContainer: { env, image: "example.com/does-not-exist" } } } };
  await cluster.create(proxyClass("doomed", spec), loadBalancer("qa/tenant", { annotations }));
  await page.goto("/proxy-classes/doomed");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText(/Down.*does-not-exist/);
  await expect(page.getByRole("region", { name: "Used by" })).toContainText(/qa\/tenant\s*Down/);
  await expect(page.getByText("1 proxy Down", { exact: true })).toBeVisible();

  const dialog = page.getByRole("dialog");
  await button(page, "Delete").click();
  await expect(dialog).toContainText("Service qa/tenant");
  await expect(dialog).toContainText("History does not hold the value of HTTPS_PROXY");
  await expect(button(page, "Delete the class")).toBeDisabled();
  await page.getByLabel("Type doomed to confirm").fill("doomed");
  await button(page, "Delete the class").click();
  await expect(page).toHaveURL("/proxy-classes");
  await cluster.gone(proxyClasses, "doomed");

  await page.getByRole("region", { name: "Deleted classes" }).getByRole("link", { name: "doomed" }).click();
  await button(page, "Roll back to #2").click();
  const confirm = dialog.getByRole("button", { name: /^Roll back/ });
  await expect(confirm).toBeDisabled();
  await field(page, "HTTPS_PROXY").fill(env[0].value);
  await confirm.click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  expect((await cluster.get(proxyClasses, "doomed")).spec).toEqual(spec);
  await cluster.delete(services, "qa/tenant");
});
