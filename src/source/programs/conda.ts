import { basename } from "node:path";
import { programsOnPath } from "./on-path.ts";
import { runProgram } from "./run.ts";
import type { Program } from "./table.ts";

const TIME_LIMIT_MS = 20 * 60_000;

export async function installWithConda(program: Program, version: string, prefix: string): Promise<void> {
  const conda = ["micromamba", "mamba", "conda"].flatMap(programsOnPath)[0];
  if (!conda) throw new Error("none of micromamba, mamba and conda is on PATH");
  const wanted = version ? `${program.condaPackage}=${version}` : program.condaPackage;
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  const { status, stderr } = await runProgram(conda, [...args, wanted], { timeoutMs: TIME_LIMIT_MS });
  if (status !== 0) throw new Error(`${basename(conda)} failed: ${stderr.trim().split("\n").slice(-5).join("\n")}`);
}
