import { canonicalJson } from "../../../model/digest.ts";
import * as field from "../../../model/fields.ts";
import type { Requirement } from "../../../model/package.ts";
import { compareVersions } from "../../../model/version.ts";
import { compareText } from "../../../model/words.ts";
import type { Property } from "../source.ts";
import {
  apiOf,
  type Candidate,
  type Constraint,
  describeConstraint,
  Inexpressible,
  parseConstraint,
  passing,
  requiredRange,
} from "./constraint.ts";

type Alternative = { addon: string; version?: string };

export type RequirementMapper = (own: Candidate, warn: (message: string) => void) => Promise<Requirement[]>;

/** Maps bundles' requirements. What only OLM can test is resolved here, to the catalog's bundles that pass. */
export function requirementMapper(candidates: Candidate[]): RequirementMapper {
  // Every release of a package tends to repeat the same constraint.
  const results = new Map<string, Promise<Candidate[]>>();
  const resolve = (constraint: Constraint): Promise<Candidate[]> => {
    const key = canonicalJson(constraint);
    const result = results.get(key) ?? passing(constraint, candidates);
    results.set(key, result);
    return result;
  };

  const requirementsOf = async ({ type, value }: Property, own: Candidate): Promise<Requirement[]> => {
    if (type === "olm.package.required") return [inRange(value)];
    if (type === "olm.gvk.required") return [{ api: valid(field.api, apiOf(value)) }];
    if (type === "olm.label.required") {
      const labelled = candidates.filter(({ bundle }) =>
        bundle.properties.some((each) => each.type === "olm.label" && each.value.label === value.label),
      );
      return oneOf(labelled, own, `an operator labelled ${value.label}`);
    }
    if (type !== "olm.constraint") throw new Inexpressible("its type is unknown");
    const constraint = parseConstraint(value);
    const message = constraint.failureMessage ?? `an operator that ${describeConstraint(constraint)}`;
    // What needs no bundle to be tested stays open to packages of other catalogs, and to APIs that the cluster serves.
    if (constraint.gvk) return [{ api: valid(field.api, apiOf(constraint.gvk)) }];
    const packages = (constraint.any?.constraints ?? [constraint]).map((each) => each.package);
    if (packages.every((each) => each !== undefined)) return [{ anyOf: packages.map(inRange), message }];
    return oneOf(await resolve(constraint), own, message);
  };

  return async (own, warn) => {
    const requirements: Requirement[] = [];
    for (const property of own.bundle.properties) {
      if (!/^olm\.(constraint$|.*\.required$)/.test(property.type)) continue;
      try {
        requirements.push(...(await requirementsOf(property, own)));
      } catch (fault) {
        if (!(fault instanceof Inexpressible)) throw fault;
        const problem = `an ${property.type} that cannot be read: ${fault.message}`;
        warn(`${own.bundle.name} cannot be installed, since it has ${problem}`);
        requirements.push({ anyOf: [], message: problem });
      }
    }
    return [...new Map(requirements.map((each) => [canonicalJson(each), each])).values()];
  };
}

function inRange({ packageName, versionRange }: NonNullable<Constraint["package"]>): Alternative {
  return { addon: valid(field.addonName, packageName), version: requiredRange(versionRange || undefined) };
}

function valid(schema: typeof field.api, text: string): string {
  const { error } = schema.safeParse(text);
  if (error) throw new Inexpressible(error.issues[0]?.message.split(";")[0]);
  return text;
}

function oneOf(passed: Candidate[], own: Candidate, message: string): Requirement[] {
  // Some installed bundle must pass, and the bundle itself is one.
  if (passed.some(({ bundle }) => bundle === own.bundle)) return [];
  const anyOf = passed
    .filter(({ packageName }) => packageName !== own.packageName)
    .map(({ packageName, bundle }) => ({ addon: packageName, version: bundle.version }))
    .sort((a, b) => compareText(a.addon, b.addon) || compareVersions(a.version, b.version));
  const merged: Required<Alternative>[] = [];
  for (const { addon, version } of anyOf) {
    const last = merged.at(-1);
    // Only on its own does a version with build metadata name one release.
    if (last?.addon === addon && !`${last.version}${version}`.includes("+")) last.version += ` || ${version}`;
    else merged.push({ addon, version });
  }
  return [{ anyOf: merged, message }];
}
