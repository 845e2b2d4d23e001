import { AddonctlError } from "../../model/errors.ts";

const DEFAULT_LIMIT_MS = 60_000;

/** A function that throws once the time is up. */
export function timeLimit(limitMs = DEFAULT_LIMIT_MS): () => void {
  const deadline = performance.now() + limitMs;
  return () => {
    if (performance.now() < deadline) return;
    throw new AddonctlError(
      "search-timeout",
      `The search was stopped after ${limitMs / 1000} s. A plan may still exist.`,
      { remedies: ["Ask for less at once: fewer Kubernetes minors, fewer add-ons, or exact versions."] },
    );
  };
}
