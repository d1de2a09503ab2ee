// Starts the C# lane, which is the only one that needs more than Node.
import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { type Lane, stdioLane } from "@runwire/conformance-runner";

export const CSHARP = "csharp";

const OLDEST_SDK = 10;

/** Why the lane cannot run on this machine, if it cannot. */
export function csharpObstacle(): string | undefined {
  if (process.platform === "win32") return "its start script needs a Unix shell";
  const { error, stdout } = spawnSync("dotnet", ["--list-sdks"], { encoding: "utf8" });
  if (error) return `it needs the .NET ${OLDEST_SDK} SDK, and dotnet is not on the PATH`;
  const hasSdk = stdout.split("\n").some((line) => Number.parseInt(line, 10) >= OLDEST_SDK);
  return hasSdk ? undefined : `it needs the .NET ${OLDEST_SDK} SDK, which the dotnet on the PATH lacks`;
}

export async function csharpLane(script: string, timeout: number): Promise<Lane> {
  const obstacle = csharpObstacle();
  if (obstacle) throw new Error(`The lane ${CSHARP} cannot run: ${obstacle}.`);
  // With no input the script only builds, which on a slow machine takes longer than a lane may take to start.
  // It must not block, because the time of the lanes that start beside this one is running.
  const build = promisify(execFile)(script);
  build.child.stdin?.end();
  await build.catch((error: Error) => {
    throw new Error(`The lane ${CSHARP} did not build.\n${error.message}`);
  });
  return stdioLane([script], { name: CSHARP, timeout });
}
