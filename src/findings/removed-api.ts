// Who in a cluster still uses an API version that a step stops serving.
import type { Finding } from "../model/finding.ts";
import type { ApiUse } from "../model/inspection.ts";
import { packageName } from "../model/instances.ts";
import { describeObject, type KubeObject, parseApi } from "../model/object.ts";
import type { AddonStep, Step } from "../model/plan.ts";
import { atStep } from "./file-uses.ts";
import { fateOf, type Removal, remediesFor } from "./removals.ts";
import { lastStepsBy, type Route } from "./route.ts";

export function removedApis(route: Route): Finding[] {
  const { removals, steps, rendered, inspection } = route;
  const stepsBefore = new Map<Removal["step"], Map<string, AddonStep>>([[undefined, new Map()]]);
  return removals.flatMap((removal) => {
    const uses = (inspection.apiUses ?? []).filter(({ api }) => api === removal.api);
    if (uses.length === 0 && rendered.size === 0) return [];
    const earlier = stepsBefore.get(removal.step) ?? lastStepsBy(steps, removal.step as Step);
    stepsBefore.set(removal.step, earlier);
    // An add-on has the objects of its last step by then, whatever it has now.
    const coming = [...earlier.values()].flatMap(({ id, addon }) =>
      usesAmong(rendered.get(id) ?? [], removal.api, addon),
    );
    const present = uses.flatMap((use) => {
      if (use.source === "metric") return uses.length === 1 && removal.step ? requested(removal) : [];
      if (!removal.step && use.source !== "helm") return [];
      const owner = ownerOf(route, use);
      const move = owner === undefined ? undefined : earlier.get(owner);
      if (move && rendered.has(move.id) && (use.addon || use.source === "helm")) return [];
      if (!move || move.from === move.to) return findingOf(removal, use, owner);
      // A release is made for the Kubernetes versions that it supports and for its own APIs, but not for another add-on's.
      if (!move.to || [undefined, owner].includes(removal.step?.addon)) return [];
      const { message, ...finding } = findingOf(removal, use, owner);
      const doubt = `Step ${move.id} moves ${owner} to ${move.to} before that, which may repair it.`;
      return { ...finding, severity: "warning" as const, message: `${message} ${doubt}` };
    });
    return [...present, ...coming.map((use) => findingOf(removal, use, use.addon))];
  });
}

export function usesAmong(objects: KubeObject[], api: string, addon: string): ApiUse[] {
  return objects
    .filter(({ apiVersion, kind }) => `${apiVersion}/${kind}` === api)
    .map(({ metadata: { namespace, name } }) => ({ api, source: "writer", object: { namespace, name }, addon }));
}

/** The add-on that a use comes with: by addonctl's label, its chart, its labels, or its controller's name. */
function ownerOf({ catalog, state }: Route, { addon, partOf, source, writer = "" }: ApiUse): string | undefined {
  if (addon) return addon;
  const owners = state.addons.filter(({ name, stored }) => {
    const pkg = packageName(catalog, name);
    if (source !== "helm" && (writer === pkg || writer.startsWith(`${pkg}-`)) && !DELIVERS.test(writer)) return true;
    // What addonctl has installed has only the objects that addonctl wrote.
    return !stored && partOf && [pkg, ...(catalog.packages.get(name)?.detect?.charts ?? [])].includes(partOf);
  });
  const isRelease = (name: string): boolean => source !== "helm" || writer.endsWith(`/${name}`);
  return (owners.length === 1 ? owners[0] : owners.find(({ name }) => isRelease(name)))?.name;
}

/** These write what the user gives them, so their own upgrade changes nothing about it. */
const DELIVERS = /argo|flux|kapp|fleet/;

function findingOf(removal: Removal, use: ApiUse, owner: string | undefined): Finding {
  const { apiVersion, kind } = parseApi(removal.api);
  const { source, writer, on, addon, object: { namespace, name } = { name: "" } } = use;
  const object = describeObject({ apiVersion, kind, namespace, name });
  const addons = [...new Set([removal.step?.addon, owner])].filter((each) => each !== undefined);
  const finding = {
    code: "removed-api",
    severity: removal.step ? ("blocker" as const) : ("warning" as const),
    ...atStep(removal),
    subject: [kind, namespace, name].filter(Boolean).join("/"),
    ...(addons.length > 0 && { addons }),
  };
  const version = `${apiVersion}, ${fateOf(removal)}`;
  if (source === "helm") {
    return {
      ...finding,
      subject: `helm/${writer}`,
      message: `The Helm release ${writer} records ${object} as ${version} Helm cannot upgrade a release that records a version which is gone.`,
      remedies: removal.step
        ? remediesFor(
            removal,
            (next) => `Upgrade the release, before the step, to a chart or to values that give ${next}.`,
          )
        : ["Rewrite its record with the Helm plugin mapkubeapis, then upgrade the release."],
    };
  }
  if (addon) {
    return {
      ...finding,
      message: `The add-on ${addon} writes ${object} as ${version}`,
      remedies: remediesFor(
        removal,
        (next) => `Move ${addon} to a release, or give it values or a patch, with ${next}.`,
      ),
    };
  }
  if (source === "status-writer") {
    // Most often it is the add-on's own controller, under a name that says nothing of that.
    const provider = removal.step?.addon;
    return {
      ...finding,
      ...(provider && { severity: "warning" }),
      subject: `${kind}@${writer}`,
      message: `The controller ${writer} writes the status or finalizers of ${kind}s, such as ${object}, as ${version}`,
      remedies: remediesFor(
        removal,
        (next) =>
          `${provider ? `Unless it is part of ${provider}, upgrade` : "Upgrade"} it to a version that uses ${next}.`,
      ),
    };
  }
  return {
    ...finding,
    message: `${object} is written by ${writer}${on ? ` (last on ${on})` : ""} as ${version}`,
    remedies: remediesFor(removal, (next) => `Change it to ${next} where ${writer} takes it from, and apply that.`),
  };
}

function requested(removal: Removal): Finding {
  const { apiVersion, kind } = parseApi(removal.api);
  return {
    code: "removed-api",
    severity: "warning",
    ...atStep(removal),
    subject: removal.api,
    message: `Since the API server started, some client has asked for ${kind}s as ${apiVersion}, ${fateOf(removal)}`,
    remedies: ["Find the client in the audit log, by the annotation k8s.io/deprecated, and upgrade it."],
  };
}
