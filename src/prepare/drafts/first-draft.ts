import { isSecret } from "../../change/kinds.ts";
import { stringsIn } from "../../change/secrets.ts";
import { ignoring } from "../../cluster/api-error.ts";
import { AddonctlError } from "../../model/errors.ts";
import { refOf } from "../../model/object.ts";
import { listed } from "../../model/words.ts";
import { type HelmRelease, helmReleases, objectsOf } from "../../scan/helm.ts";
import { secretValuesOf } from "../../scan/wanted.ts";
import { footprint } from "../../state/revision.ts";
import type { Observed } from "../observe/observe.ts";
import type { Draft, Drafter, DraftRequest } from "./drafter.ts";
import { byKey } from "./work.ts";

/**
 * Renders an add-on that has no revision, so that it changes nothing that is there: with the passwords and certificates
 * that are in use and, when adopting, with the name and values of its Helm release.
 */
export async function firstDraft(
  drafter: Drafter,
  observed: Observed,
  request: DraftRequest,
  adopt = false,
): Promise<Draft> {
  const { addon, wish } = request;
  const helm = adopt ? await helmReleaseFor(drafter, observed, request) : undefined;
  // A wish that names its release was written with that release in mind, and says all that is wanted.
  const inherited =
    helm && !wish.releaseName
      ? { releaseName: helm.name, values: helm.values, secrets: stringsIn(secretValuesOf(helm)) }
      : undefined;
  if (inherited) {
    drafter.warnings.push(
      `${addon} keeps the name and values of the Helm release ${inherited.releaseName}, below those of its Addon, until that sets releaseName.`,
    );
  }
  const before = helm && { objects: [], hooks: [], namespace: helm.namespace, inherited };
  const fresh = await drafter.draft({ ...request, before });
  const secrets = await Promise.all(
    footprint(fresh)
      .filter(isSecret)
      .map((secret) => observed.cluster.get(refOf(secret)).catch(ignoring(403))),
  );
  const placed = byKey(fresh.objects);
  const installed = (helm ? objectsOf(helm) : []).flatMap((object) => {
    const inNamespace = { ...object, metadata: { namespace: fresh.namespace, ...object.metadata } };
    return [...byKey([object, inNamespace])].flatMap(([key, each]) => (placed.has(key) ? [each] : []));
  });
  const objects = [...byKey([...installed, ...secrets.filter((secret) => secret !== undefined)]).values()];
  return objects.length > 0 ? drafter.draft({ ...request, before: { ...fresh, objects, hooks: [] } }) : fresh;
}

async function helmReleaseFor(
  drafter: Drafter,
  { cluster }: Observed,
  request: DraftRequest,
): Promise<HelmRelease | undefined> {
  const { addon, wish } = request;
  const charts = (await drafter.load(request)).charts();
  if (charts.length === 0) return undefined;
  const names = [addon, ...charts, ...(drafter.catalog.packages.get(addon)?.detect?.charts ?? [])];
  const candidates = (await helmReleases(cluster, (message) => drafter.warnings.push(message))).filter(
    ({ name, namespace, chart }) =>
      namespace === (wish.namespace ?? namespace) &&
      (wish.releaseName ? name === wish.releaseName : name === addon || names.includes(chart.name)),
  );
  if (candidates.length < 2) return candidates[0];
  throw new AddonctlError(
    "refused",
    `${addon} could be any of the Helm releases ${listed(candidates.map(({ namespace, name }) => `${namespace}/${name}`))}.`,
    {
      addons: [addon],
      remedies: [
        "Say which in its Addon, with namespace, releaseName and values. addonctl scan --wanted writes those out.",
      ],
    },
  );
}
