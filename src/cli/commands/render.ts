import { unknownPackage } from "../../catalog/open.ts";
import { requiredApis } from "../../catalog/requirements.ts";
import { redactor } from "../../change/secrets.ts";
import { readWantedState } from "../../input/user-files.ts";
import { warningsAbout } from "../../model/catalog-warnings.ts";
import { packageName, withInstances } from "../../model/instances.ts";
import { describeObject, groupKind, type KubeObject } from "../../model/object.ts";
import { inForce } from "../../model/render-settings.ts";
import type { Hook, RenderedRelease } from "../../model/rendering.ts";
import { supportsKubernetes } from "../../model/version.ts";
import { chooseRelease, newestKubernetesFor } from "../../render/choose.ts";
import type { RenderOptions } from "../grammar/inspecting.ts";
import { printObjects, warn } from "../output.ts";
import { checkKubernetesVersion, parseTarget } from "../request.ts";
import { openChosenCatalogs, prepareOptionsOf } from "../subject.ts";

export async function render(target: string, options: RenderOptions): Promise<void> {
  const { name, range } = parseTarget(target);
  const { clusterFacts, imageMirrors } = inForce(prepareOptionsOf(options));
  const given = clusterFacts.version ?? options.kubeVersion;
  if (given !== undefined) checkKubernetesVersion(given, "--kube-version");
  const wanted = await readWantedState(options.file ?? []);
  const catalog = withInstances(await openChosenCatalogs(options, { wanted }), { addons: [] }, wanted);
  const pkg = catalog.packages.get(name);
  if (!pkg) throw catalog.broken?.get(name) ?? unknownPackage(packageName(catalog, name), catalog.packages.keys());
  warningsAbout(catalog, [name]).forEach(warn);

  const wish = { ...wanted.wishes.find((each) => each.name === name)?.wish, ...(range && { version: range }) };
  const release = chooseRelease(pkg, wish, given);
  const kubernetes = given ?? newestKubernetesFor(release);
  if (!supportsKubernetes(release.kubernetes, kubernetes)) {
    warn(`${name} ${release.version} does not support Kubernetes ${kubernetes}.`);
  }
  if (wish.valuesFrom?.length) warn("valuesFrom is left out: its values are secret, and lie in the cluster.");
  const loaded = await catalog.load(name, release.version, {
    wish,
    kubernetes,
    clusterFact: async (fact) => clusterFacts[fact] ?? (fact === "dnsDomain" ? "cluster.local" : undefined),
    apis: requiredApis(release),
    isUpgrade: false,
    imageMirrors,
    now: new Date(),
  });
  const rendered = await loaded.render();
  rendered.warnings.forEach(warn);
  print(inOrder(rendered), options.output);
}

/** The output may go to `kubectl apply`, which would run a hook that cleans up at once. */
function inOrder({ objects, hooks }: RenderedRelease): KubeObject[] {
  const cleansUp = ({ events }: Hook): boolean => events.every((event) => event.endsWith("remove"));
  for (const { object } of hooks.filter(cleansUp)) warn(`${describeObject(object)} is left out: it runs at removal.`);
  const others = hooks.filter((hook) => !cleansUp(hook));
  const runsFirst = ({ events }: Hook): boolean => events.includes("pre-install") || events.includes("pre-upgrade");
  const objectsOf = (some: Hook[]): KubeObject[] => some.map(({ object }) => object);
  return [...objectsOf(others.filter(runsFirst)), ...objects, ...objectsOf(others.filter((hook) => !runsFirst(hook)))];
}

/** A masked Secret must never reach a cluster, so only a terminal gets one. */
function print(objects: KubeObject[], format: string | undefined): void {
  const items = process.stdout.isTTY ? objects.map(masked) : objects;
  printObjects(format, items);
  if (items.some((item, index) => item !== objects[index])) warn("Secrets are masked on a terminal.");
}

function masked(object: KubeObject): KubeObject {
  if (groupKind(object) !== "/Secret" || !object.data) return object;
  return { ...object, data: redactor([]).value(object, ["data"], object.data) };
}
