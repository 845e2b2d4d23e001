import { groupKind, groupOf, isCrd, type KubeObject, type Untyped } from "../model/object.ts";
import {
  isAdmissionPolicy,
  isApiService,
  isLongRunning,
  isNamespace,
  isService,
  isWebhookConfiguration,
  isWorkload,
  kindsDefinedBy,
} from "./kinds.ts";

/** A release's objects in the order in which they can exist. Those of one wave go side by side. */
export interface Waves {
  foundations: KubeObject[];
  /** The API server refuses a binding from most users until its role exists. */
  configuration: KubeObject[];
  bindings: KubeObject[];
  workloads: KubeObject[];
  /** Webhooks, aggregated APIs and policies, which put the add-on in the path of other people's requests. */
  gates: KubeObject[];
  /** Objects of the release's own kinds, which its webhooks have to see. */
  ownResources: KubeObject[];
}

export function inWaves(objects: KubeObject[]): Waves {
  const waves: Waves = { foundations: [], configuration: [], bindings: [], workloads: [], gates: [], ownResources: [] };
  const ownKinds = kindsDefinedBy(objects);
  const ownGroups = new Set(objects.filter(isApiService).map(({ spec }) => spec?.group));
  const waveOf = (object: KubeObject): keyof Waves => {
    if (isNamespace(object) || isCrd(object)) return "foundations";
    if (ownKinds.has(groupKind(object)) || ownGroups.has(groupOf(object.apiVersion))) return "ownResources";
    if (isGate(object)) return "gates";
    if (object.roleRef) return "bindings";
    return isWorkload(object) ? "workloads" : "configuration";
  };
  for (const object of objects) waves[waveOf(object)].push(object);
  return waves;
}

export function isGate(object: KubeObject): boolean {
  return isWebhookConfiguration(object) || isApiService(object) || isAdmissionPolicy(object);
}

/** How a webhook configuration, an APIService or a CRD's conversion has the API server reach each of its backends. */
export function clientsOf(object: KubeObject): Untyped[] {
  const clients: Untyped[] = isCrd(object)
    ? [object.spec?.conversion?.webhook?.clientConfig]
    : isApiService(object)
      ? [object.spec]
      : (object.webhooks ?? []).map(({ clientConfig }: Untyped) => clientConfig);
  return clients.filter((client) => client?.service || client?.url);
}

/** The Services among those backends, as `namespace/name`. */
export function servicesCalledBy(object: KubeObject): string[] {
  return clientsOf(object).flatMap(({ service }) => (service ? [`${service.namespace}/${service.name}`] : []));
}

export function serviceName({ metadata }: KubeObject): string {
  return `${metadata.namespace}/${metadata.name}`;
}

/** The release's workloads that answer a gate's calls. */
export function backendsOf(gate: KubeObject, objects: KubeObject[]): KubeObject[] {
  const called = servicesCalledBy(gate);
  const services = objects.filter((object) => isService(object) && called.includes(serviceName(object)));
  const selects = (service: KubeObject, workload: KubeObject): boolean =>
    service.metadata.namespace === workload.metadata.namespace &&
    service.spec?.selector &&
    Object.entries(service.spec.selector).every(
      ([key, value]) => workload.spec?.template?.metadata?.labels?.[key] === value,
    );
  return objects.filter((object) => isLongRunning(object) && services.some((service) => selects(service, object)));
}
