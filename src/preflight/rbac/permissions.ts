import { migrationOf } from "../../change/crd/migration.ts";
import { isLongRunning } from "../../change/kinds.ts";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { ADDON, NAMESPACE } from "../../cluster/types.ts";
import { byKey, describeObject, isCrd, type KubeObject, keyOf, SYSTEM_NAMESPACE } from "../../model/object.ts";
import { gather } from "../../observe/live-objects.ts";
import type { PreparedRun } from "../../prepare/prepared-run.ts";
import type { RenderedStep } from "../../prepare/rendered-step.ts";
import { inventory } from "../../state/revision.ts";
import { blocker, type Finding, type Problem } from "../finding.ts";
import {
  type Access,
  accessForCrd,
  accessForObjects,
  accessOfRules,
  accessToGrant,
  BOOKKEEPING,
  resourceNamer,
} from "./needed-access.ts";

type Missing = Access & { addon: string; why: string };
type Reviewer = (access: Access) => Promise<boolean>;

/** Refuses a run that would stop half-way for want of a permission, and lists every rule that is missing. */
export async function checkPermissions(run: PreparedRun, clusterFor: (addon: string) => Cluster): Promise<Finding[]> {
  const { renderedSteps, observed } = run;
  const reviewers = new Map<string | undefined, Reviewer>();
  const reviewerOf = (cluster: Cluster): Reviewer => {
    if (!reviewers.has(cluster.scope.impersonate)) reviewers.set(cluster.scope.impersonate, reviewer(cluster));
    return reviewers.get(cluster.scope.impersonate) as Reviewer;
  };
  const isAdmin = (may: Reviewer): Promise<boolean> => may({ verb: "*", group: "*", resource: "*" });
  const own = reviewerOf(observed.cluster);
  const resourceOf = resourceNamer(renderedSteps, observed.discovery);
  const missing = [
    ...((await isAdmin(own))
      ? []
      : await lacking(own, [...BOOKKEEPING, ...(await accessToBegin(run))], "", "to keep addonctl's records")),
    ...(await gather(renderedSteps, async (renderedStep) => {
      const may = reviewerOf(clusterFor(renderedStep.addon));
      if (await isAdmin(may)) return [];
      const needed = [...accessForObjects(renderedStep, resourceOf), ...(await accessBeyondObjects(renderedStep, run))];
      return [
        ...(await lacking(may, needed, renderedStep.addon, `for ${renderedStep.addon}`)),
        ...(await lackingToGrant(renderedStep, run, may)),
      ];
    })),
  ];
  return blocker(asRules(missing), "forbidden", "You lack permissions that this run needs:", [
    "Ask for a role with these rules, or run as a user who has them.",
  ]);
}

function reviewer(cluster: Cluster): Reviewer {
  const answers = new Map<string, Promise<boolean>>();
  const ask = async ({ path, resource = "", ...rest }: Access): Promise<boolean> => {
    const [whole, subresource] = resource.split("/");
    const spec = path
      ? { nonResourceAttributes: { path, verb: rest.verb } }
      : { resourceAttributes: { ...rest, resource: whole, subresource } };
    const body = { apiVersion: "authorization.k8s.io/v1", kind: "SelfSubjectAccessReview", spec };
    return (await cluster.request("/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", { method: "POST", body }))
      .status.allowed;
  };
  const once: Reviewer = (access) => {
    const key = JSON.stringify(access);
    if (!answers.has(key)) answers.set(key, ask(access));
    return answers.get(key) as Promise<boolean>;
  };
  // Most roles name no objects, so one answer serves for all objects of a resource.
  return async (access) => (await once({ ...access, name: undefined })) || (access.name !== undefined && once(access));
}

function lacking(may: Reviewer, needed: Access[], addon: string, why: string): Promise<Missing[]> {
  return gather(needed, async (access) => ((await may(access)) ? [] : [{ ...access, addon, why }]));
}

async function accessToCreateNamespaces(names: (string | undefined)[], { live }: PreparedRun): Promise<Access[]> {
  return gather(new Set(names), async (name) => {
    const exists = !name || (await live.metadata({ ...NAMESPACE, metadata: { name } }).catch(ignoring(403)));
    return exists ? [] : [{ verb: "create", group: "", resource: "namespaces" }];
  });
}

async function accessToBegin(run: PreparedRun): Promise<Access[]> {
  const crds = run.observed.discovery.exactly(ADDON) ? [] : ["create", "patch"];
  return [
    ...crds.map((verb) => ({ verb, group: "apiextensions.k8s.io", resource: "customresourcedefinitions" })),
    ...(await accessToCreateNamespaces([SYSTEM_NAMESPACE], run)),
  ];
}

async function accessBeyondObjects({ rendered, before, step }: RenderedStep, run: PreparedRun): Promise<Access[]> {
  const former = byKey(before.flatMap(({ objects }) => objects));
  const crds = (step.to ? rendered.objects : [...former.values()]).filter(isCrd).flatMap((crd) => {
    const earlier = former.get(keyOf(crd));
    return earlier ? accessForCrd(crd, migrationOf(crd, earlier) !== undefined) : [];
  });
  return [
    ...crds,
    ...(step.soak ? rendered.objects.filter(isLongRunning) : []).map(({ metadata: { namespace } }) => ({
      verb: "list",
      group: "",
      resource: "pods",
      namespace,
    })),
    ...(await accessToCreateNamespaces(
      inventory(rendered).map(({ metadata }) => metadata.namespace),
      run,
    )),
  ];
}

function lackingToGrant({ addon, rendered }: RenderedStep, { live }: PreparedRun, may: Reviewer): Promise<Missing[]> {
  const objects = byKey(inventory(rendered));
  const roleOf = async (object: KubeObject): Promise<KubeObject | undefined> => {
    if (!object.roleRef) return object;
    const { kind, name } = object.roleRef;
    const role = {
      apiVersion: object.apiVersion,
      kind,
      metadata: { name, namespace: kind === "Role" ? object.metadata.namespace : undefined },
    };
    return objects.get(keyOf(role)) ?? live.whole(role).catch(ignoring(403));
  };
  return gather(objects.values(), async (object) => {
    const shortcut = accessToGrant(object);
    if (!shortcut || (await may(shortcut))) return [];
    const role = await roleOf(object);
    if (!role || (role === object && role.aggregationRule))
      return [{ ...shortcut, addon, why: `for ${describeObject(object)}` }];
    return lacking(
      may,
      accessOfRules(role.rules, object.metadata.namespace),
      addon,
      `which ${describeObject(role)} grants, and RBAC forbids escalation`,
    );
  });
}

function asRules(missing: Missing[]): Problem[] {
  const rules = new Map<string, { addon: string; verbs: Set<string> }>();
  for (const { verb, group, resource, namespace, path, addon, why } of missing) {
    const target = `${path ?? [resource, group].filter(Boolean).join(".")} ${namespace ? `in the namespace ${namespace}` : "cluster-wide"}, ${why}`;
    rules.set(target, { addon, verbs: (rules.get(target)?.verbs ?? new Set<string>()).add(verb) });
  }
  return [...rules].map(([target, { addon, verbs }]) => ({
    addon,
    problem: `${[...verbs].sort().join(", ")} on ${target}`,
  }));
}
