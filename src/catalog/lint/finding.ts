import type { Place } from "../../model/errors.ts";
import type { Release } from "../../model/package.ts";

export type Rule =
  | "format"
  | "render"
  | "provides"
  | "requires"
  | "kubernetes-range"
  | "channel"
  | "unreachable"
  | "dead-end"
  | "unmet-requirement"
  | "kubernetes-gap"
  | "crd-change";

interface Complaint {
  severity: "error" | "warning";
  rule: Rule;
  message: string;
  remedy: string;
}

/** What a rule reports: a complaint about a field of a release, or of the package if it names no release. */
export interface Fault extends Complaint {
  release?: Release;
  field?: PropertyKey[];
}

export interface Finding extends Complaint, Place {
  package?: string;
  version?: string;
}
