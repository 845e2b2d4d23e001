import type { Untyped } from "../../model/object.ts";

/** The items of a field that should be a list. No API server has checked a manifest yet, so it may be anything. */
export function listOf(field: unknown): Untyped[] {
  return Array.isArray(field) ? field.filter((item) => item !== null) : [];
}
