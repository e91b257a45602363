import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { request } from "undici";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { eventually } from "../support/eventually.ts";
import type { Folder } from "../support/folder.ts";

const yaml =
  "apiVersion: tailscale.com/v1alpha1\nkind: ProxyClass\nmetadata: {name: mine, labels: {tried: here}}\nspec: {}\n";

/** `taildeck console` from the installed package, on the cluster of a running demo. */
export function describeTrial(folder: Folder, demo: Record<string, string>): void {
  const temporary = join(folder.path, "tmp");

  async function startTrial(kubeconfig: string) {
    mkdirSync(temporary, { recursive: true });
    // As in a shell that has read the demo's env file, and has a database for some other program.
    const shell = { ...demo, DATABASE_URL: "mysql://other", TMPDIR: temporary, KUBECONFIG: kubeconfig };
    const run = folder.start(folder.taildeck, ["console"], shell);
    await run.prints("#token=");
    const links = () => Array.from(run.output.matchAll(/(http:\S+)\/sign-in#token=([\w-]+)/g));
    const [[, origin, token]] = links();
    // Not fetch, which would not send another Host.
    const call = async (method: string, path: string, headers = {}, payload?: object) => {
      const reply = await request(`${origin}/api/v1${path}`, {
        method,
        headers: { "content-type": "application/json", ...headers },
        body: JSON.stringify(payload),
      });
      return { status: reply.statusCode, headers: reply.headers, body: await reply.body.json() };
    };
    const signIn = async (linked: string) => {
      const { headers } = await call("POST", "/session", {}, { token: linked });
      return { cookie: String(headers["set-cookie"]).split(";")[0] };
    };
    return { run, origin, token, links, call, signIn, session: await signIn(token) };
  }

  describe("a trial console with an admin's kubeconfig", () => {
    let trial: Awaited<ReturnType<typeof startTrial>>;
    beforeAll(async () => {
      trial = await startTrial(demo.KUBECONFIG);
    });

    test("shows all that Kubernetes knows without tailnet credentials, and saves as that user", async () => {
      const { call, session, run } = trial;
      expect(run.output).toContain("no credentials for the default tailnet");
      await eventually(async () =>
        expect((await call("GET", "/services?namespace=shop", session)).body.items).toContainEqual(
          expect.objectContaining({
            name: "recommendations",
            health: expect.objectContaining({ status: "Down", reason: "NoReadyEndpoints" }),
          }),
        ),
      );
      expect((await call("PUT", "/proxy-classes/mine", session, { yaml })).status).toBe(200);
      const { body } = await call("GET", "/proxy-classes/mine/revisions", session);
      expect(body.items[0]).toMatchObject({ author: run.output.match(/acts as (\S+)\./)[1] });
    });

    test("takes its link once, and no Kubernetes token", async () => {
      const { call, token } = trial;
      expect((await call("POST", "/session", {}, { token })).status).toBe(401);
      expect((await call("POST", "/session", {}, { token: demo.CONSOLE_TOKEN })).status).toBe(401);
      expect((await call("GET", "/services", { authorization: `Bearer ${demo.CONSOLE_TOKEN}` })).status).toBe(
        401,
      );
    });

    test("refuses a name that is not loopback's, and another page's write", async () => {
      const { call, session, origin } = trial;
      const under = async (name: string) =>
        (await call("GET", "/services", { ...session, host: `${name}:${new URL(origin).port}` })).status;
      expect([await under("localhost"), await under("127.0.0.1.example.com")]).toEqual([200, 403]);
      const neighbour = { ...session, origin: "http://127.0.0.1:1", "sec-fetch-site": "same-site" };
      expect((await call("PUT", "/proxy-classes/mine", neighbour, { yaml })).status).toBe(403);
    });

    test("prints a new link for whoever has signed out", async () => {
      const { call, session, links, signIn } = trial;
      await call("DELETE", "/session", session);
      expect((await call("GET", "/session", session)).status).toBe(401);
      await eventually(() => expect(links()).toHaveLength(2));
      expect((await call("GET", "/session", await signIn(links()[1][2]))).body).toMatchObject({
        method: "link",
      });
    });

    test("leaves nothing behind when its terminal closes", async () => {
      const databases = () => readdirSync(temporary).filter((name) => name.startsWith("taildeck-"));
      expect(databases()).toHaveLength(1);
      trial.run.process.kill("SIGHUP");
      expect(await trial.run.exitCode).toBe(0);
      expect(databases()).toEqual([]);
    });
  });

  /** Writes a kubeconfig whose credentials come from an exec plugin, and returns its relative path. */
  function kubeconfigWith(token: string): string {
    const config = parse(readFileSync(demo.KUBECONFIG, "utf8"));
    const apiVersion = "client.authentication.k8s.io/v1";
    const credential = JSON.stringify({ apiVersion, kind: "ExecCredential", status: { token } });
    config.users[0].user = { exec: { apiVersion, command: "echo", args: [credential] } };
    writeFileSync(join(folder.path, "kubeconfig"), JSON.stringify(config));
    return "kubeconfig";
  }

  test("a trial console has only its kubeconfig's rights, and says what it cannot see", async () => {
    const { call, session, run } = await startTrial(kubeconfigWith(demo.VIEWER_TOKEN));
    const blind = /user viewer may not list and watch .*secrets/;
    expect(run.output).toMatch(blind);
    expect((await call("GET", "/notices", session)).body.notices[0].message).toMatch(blind);
    expect((await call("GET", "/proxy-classes/mine", session)).status).toBe(200);
    expect((await call("PUT", "/proxy-classes/mine", session, { yaml })).status).toBe(403);
    await run.stop();
  });

  test("a trial console does not start with a kubeconfig that does not work", async () => {
    const run = folder.start(folder.taildeck, ["console"], { KUBECONFIG: kubeconfigWith("expired") });
    expect(await run.exitCode).toBe(1);
    expect(run.output).toMatch(/KUBECONFIG: the context .* does not work: Unauthorized/);
  });
}
