import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort, loopback, retryingTakenPorts } from "./ports.ts";
import { identify, isRunning } from "./process-identity.ts";
import { Program } from "./program.ts";
import { sweepAbandonedWorkspaces, Workspace } from "./workspace.ts";

const patiently = { timeout: 30_000 };

function startChild(command, ...args) {
  const child = spawn(command, args);
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
}

function newWorkspace() {
  const workspace = new Workspace();
  onTestFinished(() => workspace.remove());
  return workspace;
}

test("an owner that is killed takes its programs and files with it", async () => {
  const owner = startChild(
    process.execPath,
    "--input-type=module",
    "--eval",
    `import { Program } from ${JSON.stringify(join(import.meta.dirname, "program.ts"))};
     import { Workspace } from ${JSON.stringify(join(import.meta.dirname, "workspace.ts"))};
     const workspace = new Workspace();
     const args = ["-c", "echo $$; exec sleep 600"];
     const { logs } = await Program.start(workspace, { name: "a", command: "sh", args, isReady: (p) => !!p.logs });
     console.log(JSON.stringify({ directory: workspace.directory, pid: Number(logs) }));`,
  );
  const { directory, pid } = JSON.parse(await once(owner.stdout, "data"));
  const program = identify(pid);
  expect([isRunning(program), existsSync(directory)]).toEqual([true, true]);

  owner.kill("SIGKILL");
  await vi.waitFor(
    () => expect([isRunning(program), existsSync(directory)]).toEqual([false, false]),
    patiently,
  );
});

test("a sweep ends what a dead owner left, but no process that merely has a recorded PID", async () => {
  const parent = mkdtempSync(join(tmpdir(), "taildeck-sweep-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const [leftover, bystander, inUse] = [1, 2, 3].map(() => identify(startChild("sleep", "600").pid));
  const plant = (name, ...processes) => {
    const directory = join(parent, `taildeck-sandbox-${name}`);
    mkdirSync(directory);
    writeFileSync(
      join(directory, "processes.jsonl"),
      processes.map((record) => JSON.stringify(record)).join("\n"),
    );
    return directory;
  };
  const earlier = ({ pid }) => ({ pid, started: "long ago" });
  const abandoned = plant("abandoned", earlier(process), earlier(bystander), leftover);
  const living = plant("living", identify(process.pid), inUse);

  sweepAbandonedWorkspaces(parent);
  await vi.waitFor(
    () => expect([leftover, bystander, inUse].map(isRunning)).toEqual([false, true, true]),
    patiently,
  );
  expect([abandoned, living].map(existsSync)).toEqual([false, true]);
});

test.for([
  ["sh", ["-c", "echo bad flag >&2; exit 3"], "tool exited with 3\nbad flag"],
  ["no-such-program", [], /tool could not start .*ENOENT.*\.tools\/bin/],
])("a failed start of %s says why", async ([command, args, error]) => {
  const start = Program.start(newWorkspace(), { name: "tool", command, args, isReady: () => false });
  await expect(start).rejects.toThrow(error);
});

test("a program whose port was taken starts again on another", async () => {
  const workspace = newWorkspace();
  const squatter = createServer().listen(0, loopback);
  await once(squatter, "listening");
  onTestFinished(() => squatter.close());
  const ports = [squatter.address().port, await freePort()];

  const program = await retryingTakenPorts(() =>
    Program.start(workspace, {
      name: "listener",
      command: process.execPath,
      args: [
        "--eval",
        `net.createServer().listen(${ports.shift()}, "${loopback}", () => console.log("serving"))`,
      ],
      isReady: ({ logs }) => logs.startsWith("serving"),
    }),
  );
  expect(await program.stop()).toBe("exited with SIGTERM");
  expect(ports).toEqual([]);
});
