import { convertsByWebhook, storageVersion } from "../change/crd/migration.ts";
import { isCustomResource } from "../change/kinds.ts";
import { redactor } from "../change/secrets.ts";
import { Sharing } from "../change/sharing.ts";
import { ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { CRD, NAMESPACE } from "../cluster/types.ts";
import type { PreparedRun, RenderedRevision } from "../engine.ts";
import { byKey, groupKind, groupOf, isCrd, type KubeObject, keyOf, type ObjectRef, refOf } from "../model/object.ts";
import { describeStep, type Step } from "../model/plan.ts";
import { listed } from "../model/words.ts";
import { LiveObjects } from "../observe/live-objects.ts";
import { observe } from "../observe/observe.ts";
import { bootstrap } from "../state/bootstrap.ts";
import { inventory, writeRevision } from "../state/revision.ts";
import { Copier } from "./copy.ts";
import type { Route } from "./route.ts";
import { standIns } from "./stand-in.ts";

/** No pod can be made without the classes that it names. */
const POD_CLASSES = [
  { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass" },
  { apiVersion: "node.k8s.io/v1", kind: "RuntimeClass" },
];

export interface Stage {
  prepared: PreparedRun;
  copied: Copier["copied"];
  /** What this route has, and the sandbox lacks. */
  gaps: string[];
}

export function revisionsOf({ installed, renderedSteps }: Route): RenderedRevision[] {
  return [...installed, ...renderedSteps.map(({ rendered }) => rendered)];
}

/** Makes a sandbox look like the route's cluster, and gives the route as a run on that sandbox. */
export async function setStage(route: Route, sandbox: Cluster): Promise<Stage> {
  const named = revisionsOf(route).flatMap(inventory);
  const existing = route.source
    ? await readFrom(route.source, named)
    : route.installed.flatMap((each) =>
        inventory({ ...each, objects: new Sharing(each, route.installed).led(each.objects) }),
      );
  const crds = [...existing, ...named].filter(isCrd);
  const defined = new Set(crds.map(({ spec }) => `${spec?.group}/${spec?.names?.kind}`));
  const served = new Set(route.renderedSteps.flatMap(({ apis }) => apis));
  const hasNoServer = (object: KubeObject): boolean =>
    isCustomResource(object) && !defined.has(groupKind(object)) && served.has(`${object.apiVersion}/${object.kind}`);

  const own = new Set(named.map(keyOf));
  const ownCrds = existing.filter((object) => isCrd(object) && own.has(keyOf(object)));
  const unconvertible = ownCrds.filter((crd) => needsItsWebhook(crd, crds));
  const standIn = standIns(redactor(revisionsOf(route)));
  const copier = new Copier(route.source, sandbox, standIn);
  await bootstrap(sandbox);
  await copier.copy(
    existing.filter((object) => !hasNoServer(object)),
    ownCrds.filter((crd) => !unconvertible.includes(crd)),
  );

  const staged = <T extends RenderedRevision>(rendered: T): T => ({
    ...rendered,
    objects: rendered.objects.filter((object) => !hasNoServer(object)).map(standIn),
    hooks: rendered.hooks.flatMap((hook) =>
      hasNoServer(hook.object) ? [] : { ...hook, object: standIn(hook.object) },
    ),
    ...{ secrets: [], secretFields: {}, inherited: undefined, found: [], overwritten: undefined },
  });
  for (const revision of route.installed) {
    // The run that a pending revision belongs to is not copied.
    await writeRevision(sandbox, { ...staged(revision), state: revision.state === "deployed" ? "deployed" : "failed" });
  }
  const { catalog, state, plan, options } = route;
  const prepared = {
    catalog,
    state,
    options: { ...options, isCopy: true },
    // What is unknown or was found in the cluster is not in the copy, and the caller reports it.
    plan: {
      ...plan,
      spec: { ...plan.spec, compatibility: undefined, findings: undefined, steps: oneByOne(plan.spec.steps) },
    },
    renderedSteps: route.renderedSteps.map((renderedStep) => ({
      ...renderedStep,
      rendered: staged(renderedStep.rendered),
      before: renderedStep.before.map(staged),
    })),
    observed: await observe(sandbox),
    live: new LiveObjects(sandbox),
    fingerprint: "rehearsal",
    mode: { kind: "apply" as const },
  };
  const gaps = [
    ...route.gaps,
    ...gap("Only a webhook can convert these, so their objects were not copied", unconvertible.map(nameOf)),
    ...gap("Nothing in the sandbox serves these, so they were left out", named.filter(hasNoServer).map(groupKind)),
    ...gap("Something else takes these steps", plan.spec.steps.filter(({ external }) => external).map(describeStep)),
    ...copier.gaps,
  ];
  return { prepared, copied: copier.copied, gaps };
}

const nameOf = ({ metadata }: KubeObject): string => metadata.name;
const gap = (what: string, names: string[]): string[] =>
  names.length > 0 ? [`${what}: ${listed([...new Set(names)])}.`] : [];

/** The objects that exist of those named, with the namespaces, CRDs and classes that they rest on. */
async function readFrom(source: Cluster, named: KubeObject[]): Promise<KubeObject[]> {
  const discovery = await source.discovery();
  const readable = named.filter(({ apiVersion }) => !discovery.unknownApiVersions.includes(apiVersion));
  const refs = readable.flatMap((object): ObjectRef[] => {
    const { namespace } = object.metadata;
    const plural = isCustomResource(object) && discovery.nearest(object)?.plural;
    return [
      refOf(object),
      ...(namespace ? [{ ...NAMESPACE, name: namespace }] : []),
      ...(plural ? [{ ...CRD, name: `${plural}.${groupOf(object.apiVersion)}` }] : []),
    ];
  });
  const unique = [...new Map(refs.map((ref) => [keyOf(ref), ref])).values()];
  const found = await Promise.all([
    ...unique.map((ref) => source.get(ref)),
    ...POD_CLASSES.map((type) => source.list(type).catch(ignoring(403))),
  ]);
  return [...byKey(found.flat().filter((object) => object !== undefined)).values()];
}

/** Objects that changed version with no conversion would be refused for reasons that the real cluster does not have. */
function needsItsWebhook(crd: KubeObject, all: KubeObject[]): boolean {
  const forms = all.filter((each) => keyOf(each) === keyOf(crd));
  return forms.some(convertsByWebhook) && new Set(forms.map((each) => storageVersion(each)?.name)).size > 1;
}

/** So that the step that fails is the first one to, and the same one every time. */
function oneByOne(steps: Step[]): Step[] {
  const own = steps.filter(({ external }) => !external);
  return own.map((step, index) => ({ ...step, after: own.slice(Math.max(0, index - 1), index).map(({ id }) => id) }));
}
