// What the API server calls, and does not get an answer from.

import { API_SERVICE, POD, SERVICE, WEBHOOK_CONFIGURATIONS } from "../../cluster/types.ts";
import { conditionOf } from "../../health/verdict.ts";
import type { Hazard } from "../../model/inspection.ts";
import { describeObject, type KubeObject, type Untyped } from "../../model/object.ts";
import { listed } from "../../model/words.ts";
import type { Look } from "./look.ts";

const ENDPOINT_SLICE = { apiVersion: "discovery.k8s.io/v1", kind: "EndpointSlice" };
const WEBHOOKS = { severity: "warning", hidden: "webhooks that are down" } as const;

export async function unavailableApis(look: Look): Promise<Hazard[]> {
  const stake = { severity: "warning" as const, hidden: "aggregated APIs that are down" };
  const found = await look.list(API_SERVICE, stake, (object): Hazard[] => {
    const { service } = object.spec;
    const { status, reason } = conditionOf(object, "Available") ?? {};
    if (!service || status === "True") return [];
    const message = `${describeObject(object)}, which the Service ${service.namespace}/${service.name} serves, is not available${reason ? ` (${reason})` : ""}. Until it is, discovery fails for some clients, and no namespace can be deleted.`;
    return [{ code: "api-unavailable", subject: `APIService/${object.metadata.name}`, message }];
  });
  return found ?? [];
}

/** One that is called by URL runs outside the cluster, where nothing can be seen of it. */
export async function webhooksDown(look: Look): Promise<Hazard[]> {
  const pick = (object: KubeObject) => ({
    subject: `${object.kind}/${object.metadata.name}`,
    name: describeObject(object),
    services: new Set<string>(
      (object.webhooks ?? []).flatMap(({ failurePolicy, rules, clientConfig: { service } }: Untyped) =>
        failurePolicy === "Fail" && rules?.length && service ? `${service.namespace}/${service.name}` : [],
      ),
    ),
  });
  const lists = await Promise.all(WEBHOOK_CONFIGURATIONS.map((type) => look.list(type, WEBHOOKS, pick)));
  const configurations = lists.flatMap((list) => list ?? []);
  const services = [...new Set(configurations.flatMap(({ services }) => [...services]))];
  const problems = new Map(
    await Promise.all(services.map(async (service) => [service, await problemOf(look, service)] as const)),
  );
  return configurations.flatMap(({ subject, name, services }): Hazard[] => {
    const found = [...services].flatMap((service) => problems.get(service) ?? []);
    const message = `${name} fails closed, and ${listed(found)}. The writes that it covers are refused, which can keep pods from starting on upgraded nodes.`;
    return found.length > 0 ? [{ code: "webhook-down", subject, message }] : [];
  });
}

async function problemOf(look: Look, path: string): Promise<string | undefined> {
  const [namespace = "", name = ""] = path.split("/");
  const read = async () => ({ service: await look.cluster.get({ ...SERVICE, namespace, name }) });
  const found = await look.at(SERVICE, WEBHOOKS, read, "get");
  if (!found) return undefined;
  if (!found.service) return `its Service ${path} does not exist`;
  const { type, selector = {} } = found.service.spec;
  if (type === "ExternalName") return undefined;
  const labels = Object.entries(selector).map((pair) => pair.join("="));
  const isReady = (pod: KubeObject): boolean =>
    !pod.metadata.deletionTimestamp && conditionOf(pod, "Ready")?.status === "True";
  const hasReady = ({ endpoints }: KubeObject): boolean =>
    (endpoints ?? []).some(({ conditions }: Untyped) => conditions?.ready !== false);
  const backends = await (labels.length > 0
    ? look.list(POD, WEBHOOKS, isReady, { namespace, labelSelector: labels.join() })
    : look.list(ENDPOINT_SLICE, WEBHOOKS, hasReady, {
        namespace,
        labelSelector: `kubernetes.io/service-name=${name}`,
      }));
  return backends?.includes(true) === false ? `its Service ${path} has no ready backend` : undefined;
}
