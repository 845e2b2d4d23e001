import { spawnSync } from "node:child_process";
import type { Cluster } from "../../cluster/cluster.ts";
import type { ConnectOptions } from "../../cluster/kubeconfig/load.ts";
import { AddonctlError } from "../../model/errors.ts";
import { type InstallPlan, isKubernetesStep } from "../../model/plan.ts";
import type { ExecuteOptions } from "../context.ts";

/** A word that the shell can expand without running anything. */
const WORD = String.raw`(?:[\w./~+,:@%-]|\$\w+|\$\{\w+\}|'[^']*'|"[^"\x60(\\]*")+`;
const FIRST_COMMAND = new RegExp(String.raw`^\s*(?:\w+=${WORD}\s+)*(${WORD})(?:[ \t]+(${WORD}))?(?=$|[\s;&|<>])`);

/** Given the command's first two words, it prints why the shell could not start it. */
const PROBE = `
case $1 in */*) [ -f "$1" ] && program=$1 ;; *) program=$(command -v "$1") ;; esac
[ -n "$program" ] || { printf '%s was not found' "$1"; exit; }
case $program in */*) ;; *) exit ;; esac
[ -x "$program" ] || { printf '%s is not executable' "$1"; exit; }
case $program:$2 in
  *:-* | *:) ;;
  */sh:* | */bash:*) [ -f "$2" ] || command -v "$2" >/dev/null || { printf '%s was not found' "$2"; exit; } ;;
esac
[ "$(head -c 2 "$program")" = '#!' ] && read -r line < "$program" || exit
script=$1; set -f; set -- \${line#??}
case $1:$2 in */env:-* | */env:*=*) ;; */env:*) shift ;; esac
command -v "$1" >/dev/null || printf 'the interpreter that the first line of %s names was not found' "$script"
`;

/**
 * Refuses a hook that cannot start, before anything is written. Afterwards nobody could tell: a shell gives the same
 * status for a script that is missing as for one that misses a program half-way through an upgrade.
 */
export function checkHooks({ spec: { steps } }: InstallPlan, { kubernetesHook, externalHook }: ExecuteOptions): void {
  if (steps.some(isKubernetesStep)) checkHook("Kubernetes", kubernetesHook);
  if (steps.some(({ external }) => external)) checkHook("external", externalHook);
}

function checkHook(kind: string, command: string | undefined): void {
  if (!command || process.platform === "win32") return;
  const shell = (...args: string[]) => spawnSync("/bin/sh", args, { encoding: "utf8" });
  const syntax = shell("-nc", command);
  const [, program, argument = ""] = FIRST_COMMAND.exec(command) ?? [];
  // The hook's own variables are not set yet.
  const isSet = (word: string): boolean => !/\$\{?(ADDONCTL_|KUBECONFIG)/.test(word);
  const problem =
    syntax.status !== 0
      ? syntax.stderr.trim()
      : program &&
        isSet(program) &&
        shell("-c", `set -- ${program} ${isSet(argument) ? argument : ""}\n${PROBE}`).stdout;
  if (!problem) return;
  throw new AddonctlError("usage", `The ${kind} hook cannot start: ${problem}.`, {
    remedies: [`Correct --${kind.toLowerCase()}-hook, or the script that it names, and run the same command again.`],
  });
}

/** Points a hook at the run's cluster, so that it never upgrades the default one in its place. */
export function hookEnvironmentOf({ context }: Cluster, { kubeconfig }: ConnectOptions): Record<string, string> {
  return { ADDONCTL_CONTEXT: context, ...(kubeconfig && { KUBECONFIG: kubeconfig }) };
}
