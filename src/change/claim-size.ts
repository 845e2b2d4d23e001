import type { KubeObject } from "../model/object.ts";
import { isClaim } from "./kinds.ts";

/** Whether a volume claim is larger than its manifest says. Kubernetes lets none shrink. */
export function hasOutgrown(wanted: KubeObject, live: KubeObject): boolean {
  return isClaim(wanted) && bytesOf(live) > bytesOf(wanted);
}

/** Of a quantity such as `10Gi`, `1.5T` or `5e9`. NaN if there is none. */
function bytesOf({ spec }: KubeObject): number {
  const [, number, prefix = "", isBinary] =
    /^(.+?)(?:([kKMGTPE])(i)?)?$/.exec(spec?.resources?.requests?.storage) ?? [];
  return Number(number) * (isBinary ? 1024 : 1000) ** (prefix ? "KMGTPE".indexOf(prefix.toUpperCase()) + 1 : 0);
}
