import { execFileSync } from "node:child_process";

export default function buildTheCommand() {
  execFileSync(process.execPath, ["scripts/build.mjs"], { stdio: "inherit" });
}
