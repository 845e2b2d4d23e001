import { describeStep } from "../../src/model/plan.ts";
import { plan } from "../../src/plan/plan.ts";

/** A catalog from `{name: {"1.0.0": {...release fields}, ...package fields}}`. */
export function catalogOf(packages, extra = {}) {
  const isVersion = (key) => /^v?\d/.test(key);
  const entries = Object.entries(packages).map(([name, fields]) => {
    const releases = Object.entries(fields).flatMap(([version, rest]) =>
      isVersion(version) ? { version, manifests: { path: "." }, ...rest } : [],
    );
    return [name, { name, ...Object.fromEntries(Object.entries(fields).filter(([key]) => !isVersion(key))), releases }];
  });
  return { packages: new Map(entries), ...extra };
}

/** A cluster from `{name: version}` or `{name: {version, spec, ...}}`. */
export function clusterOf(kubernetes, addons = {}, extra = {}) {
  const states = Object.entries(addons).map(([name, each]) => ({
    name,
    ...(typeof each === "string" ? { version: each } : each),
  }));
  return { kubernetes, addons: states, ...extra };
}

/** A request for `NAME[@RANGE]`s. */
export function asking(...targets) {
  return { targets: targets.map((each) => each.split("@")).map(([name, range]) => ({ name, range })) };
}

export const needs = (addon, version = undefined, more = {}) => ({ requires: [{ addon, version, ...more }] });

export const specOf = (packages, state, request = {}) => plan(catalogOf(packages), state, request).spec;

/** Each step as `ID action add-on versions [group] after IDS`. */
export function stepsOf(packages, state, request = {}) {
  return specOf(packages, state, request).steps.map((step) =>
    [step.id, describeStep(step), step.group && `[${step.group}]`, step.after.length > 0 && `after ${step.after}`]
      .filter(Boolean)
      .join(" "),
  );
}

/** What `run` throws. */
export function failureOf(run) {
  try {
    run();
  } catch (error) {
    return { code: error.code, message: error.message, remedies: error.remedies, addons: error.addons };
  }
  throw new Error("Nothing was thrown.");
}

export const refusalOf = (packages, state, request = {}) => failureOf(() => specOf(packages, state, request));
