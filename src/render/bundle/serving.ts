import { AddonctlError } from "../../model/errors.ts";
import { isCrd, type KubeObject } from "../../model/object.ts";
import { servingCertificate } from "./certificate.ts";
import type { Csv, Placement, WebhookDefinition } from "./csv.ts";
import { mountCertificate } from "./deployment.ts";
import { servingAccess } from "./rbac.ts";

const ADMISSION_FIELDS = ["rules", "failurePolicy", "matchPolicy", "objectSelector", "sideEffects", "timeoutSeconds"];

interface Endpoint {
  deploymentName?: string;
  containerPort: number;
  targetPort?: number | string | null;
}

interface Backend {
  service: { name: string; namespace: string };
  caBundle: string;
}

/**
 * The objects that connect the API server to the operator: Services, certificates, webhook configurations and
 * APIServices. The Deployments and CRDs among `objects` are changed in place.
 */
export async function servingObjects(
  csv: Csv,
  objects: KubeObject[],
  placement: Placement,
  { previous = [], now }: { previous?: KubeObject[]; now: Date },
): Promise<{ objects: KubeObject[]; renewals: Date[] }> {
  const { webhookdefinitions: webhooks, apiservicedefinitions } = csv.spec;
  const apis = apiservicedefinitions?.owned.filter(({ deploymentName }) => deploymentName) ?? [];
  const endpoints: Endpoint[] = [...webhooks, ...apis];
  const added: KubeObject[] = [];
  const renewals: Date[] = [];
  for (const name of new Set(endpoints.map(({ deploymentName }) => deploymentName))) {
    const isHere = ({ deploymentName }: Endpoint): boolean => deploymentName === name;
    const deployment = objects.find(({ kind, metadata }) => kind === "Deployment" && metadata.name === name);
    if (!deployment) throw inconsistent(csv, `has a webhook or API served by ${name}, but no such Deployment`);

    const service = { name: serviceName(deployment.metadata.name), namespace: placement.namespace };
    const { secret, caBundle, fingerprint, renewAt } = await servingCertificate(service, previous, now);
    const backend = { service, caBundle };
    mountCertificate(deployment, secret.metadata.name, fingerprint);
    renewals.push(renewAt);
    added.push(secret, serviceOf(service, deployment, endpoints.filter(isHere)));

    for (const webhook of webhooks.filter(isHere)) {
      if (webhook.type === "ConversionWebhook") setConversion(csv, webhook, backend, objects);
      else added.push(admissionConfiguration(csv, webhook, backend, placement));
    }
    for (const { group, version, containerPort: port } of apis.filter(isHere)) {
      const priorities = { groupPriorityMinimum: 2000, versionPriority: 15 };
      const spec = { group, version, ...priorities, service: { ...service, port }, caBundle };
      const metadata = { name: `${version}.${group}` };
      added.push({ apiVersion: "apiregistration.k8s.io/v1", kind: "APIService", metadata, spec });
    }
    const account = deployment.spec.template.spec.serviceAccountName || "default";
    added.push(...servingAccess(account, secret.metadata.name, placement));
  }
  return { objects: added, renewals };
}

function serviceName(deployment: string): string {
  const suffix = "-service";
  return deployment.replaceAll(".", "-").slice(0, 63 - suffix.length) + suffix;
}

function serviceOf(metadata: Backend["service"], deployment: KubeObject, endpoints: Endpoint[]): KubeObject {
  const ports = endpoints
    .filter((each, index) => endpoints.findIndex(({ containerPort }) => containerPort === each.containerPort) === index)
    .map(({ containerPort: port, targetPort }) => ({ name: String(port), port, targetPort: targetPort || port }));
  const { selector, template } = deployment.spec;
  // A Service without a selector would have no endpoints, and it cannot hold `matchExpressions`.
  const labels = Object.keys(selector.matchLabels).length > 0 ? selector.matchLabels : template.metadata.labels;
  return { apiVersion: "v1", kind: "Service", metadata, spec: { selector: labels, ports } };
}

function clientConfig({ containerPort, webhookPath }: WebhookDefinition, { service, caBundle }: Backend): object {
  return { service: { ...service, port: containerPort, path: webhookPath }, caBundle };
}

function setConversion(csv: Csv, webhook: WebhookDefinition, backend: Backend, objects: KubeObject[]): void {
  for (const name of webhook.conversionCRDs) {
    const crd = objects.find((object) => isCrd(object) && object.metadata.name === name);
    if (!crd) throw inconsistent(csv, `has a conversion webhook for ${name}, but ships no such CRD`);
    const conversionReviewVersions = webhook.admissionReviewVersions;
    const settings = { clientConfig: clientConfig(webhook, backend), conversionReviewVersions };
    crd.spec = { ...crd.spec, conversion: { strategy: "Webhook", webhook: settings } };
  }
}

function admissionConfiguration(
  csv: Csv,
  definition: WebhookDefinition,
  backend: Backend,
  { name: addon, watched }: Placement,
): KubeObject {
  const { type, generateName, admissionReviewVersions } = definition;
  const namesakes = csv.spec.webhookdefinitions.filter(
    (each) => each.type === type && each.generateName === generateName,
  );
  if (!generateName || namesakes.length > 1) {
    throw inconsistent(csv, `needs a generateName of its own for each ${type}`);
  }
  const name = generateName.replace(/-$/, "");
  const isMutating = type === "MutatingAdmissionWebhook";
  const fields = isMutating ? [...ADMISSION_FIELDS, "reinvocationPolicy"] : ADMISSION_FIELDS;
  const inWatched = { matchExpressions: [{ key: "kubernetes.io/metadata.name", operator: "In", values: watched }] };
  const webhook = {
    name,
    admissionReviewVersions,
    clientConfig: clientConfig(definition, backend),
    ...Object.fromEntries(fields.map((each) => [each, definition[each]])),
    namespaceSelector: watched.length > 0 ? inWatched : undefined,
  };
  return {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: isMutating ? "MutatingWebhookConfiguration" : "ValidatingWebhookConfiguration",
    // Scaffolding gives many operators the same names, such as mpod.kb.io.
    metadata: { name: `${addon}.${name}` },
    webhooks: [webhook],
  };
}

function inconsistent(csv: Csv, problem: string): AddonctlError {
  return new AddonctlError("invalid-package", `${csv.metadata.name} ${problem}`, {
    remedies: ["Choose another release, or have its publisher correct the ClusterServiceVersion."],
  });
}
