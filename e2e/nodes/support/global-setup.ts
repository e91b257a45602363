// Builds the images once for the whole suite, and runs the servers that all its clusters share.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { answersOk, Program, repositoryRoot, Workspace } from "@taildeck/sandbox";
import manifest from "../../../package.json" with { type: "json" };
import { assertIsolated, gateway } from "../../interop/support/network.ts";
import { samplesIn } from "../../support/manual.ts";
import { directoryUrl, startAcme } from "./acme.ts";
import { machineScript, nextVersion, nodeTools, tailscaleVersion } from "./programs.ts";

const images = join(import.meta.dirname, "../images");

const repository = "registry.example.com/taildeck";
const buildNextVersion = `
  printf 'FROM ${repository}:${manifest.version}\\nENV OPERATOR_VERSION=v${nextVersion}' |
    docker build --file=- --tag=${repository}:${nextVersion}
  docker push ${repository}:${nextVersion}`;

function startRegistry(workspace: Workspace): Promise<Program> {
  const config = {
    version: "0.1",
    log: { level: "warn" },
    storage: { filesystem: { rootdirectory: workspace.path("registry") } },
    http: { addr: `${gateway}:80` },
  };
  return Program.start(workspace, {
    name: "registry",
    command: join(nodeTools, "debian/docker-registry"),
    args: ["serve", workspace.write("registry.yaml", JSON.stringify(config))],
    isReady: () => answersOk(`http://${gateway}/v2/`),
  });
}

export default async function setUp(): Promise<() => Promise<void>> {
  assertIsolated();
  const workspace = new Workspace();
  const [registry, acme] = await Promise.all([startRegistry(workspace), startAcme(workspace)]);
  const withBuilder = (...command: string[]) =>
    promisify(execFile)(
      machineScript("protect.sh"),
      [join(images, "builder.sh"), workspace.path("builder"), ...command],
      { cwd: repositoryRoot },
    );

  console.log("Building the images");
  await withBuilder(join(images, "build.sh"), tailscaleVersion, directoryUrl, acme.certificateFile);
  await withBuilder("bash", "-ec", samplesIn("install.md#1-build-the-image", "sh").join(""));
  await withBuilder("bash", "-ec", buildNextVersion);

  return async () => {
    await Promise.all([registry.kill(), acme.stop()]);
    workspace.remove();
  };
}
