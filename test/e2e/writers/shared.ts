import { afterAll, beforeAll, beforeEach } from "vitest";
import { retryOnConflict } from "../../../src/cluster/retry.ts";
import { useCluster } from "../../support/live.ts";
import { deployment, object } from "../../support/objects.ts";
import { startWebhook } from "../../support/webhook.ts";

export const live = useCluster({ webhooks: true });
export let webhook: Awaited<ReturnType<typeof startWebhook>>;
beforeAll(async () => {
  webhook = await startWebhook();
});
beforeEach(() => {
  webhook.allows = () => true;
});
afterAll(() => webhook.stop());

export const VALIDATING = "ValidatingWebhookConfiguration";
export const updatesOf = (...resources) => [
  { apiGroups: ["*"], apiVersions: ["*"], operations: ["UPDATE"], resources, scope: "*" },
];

export const hook = (name, fields = {}) => ({
  name: `${name}.example.com`,
  admissionReviewVersions: ["v1"],
  sideEffects: "None",
  clientConfig: { url: webhook.clientConfig.url },
  ...fields,
});

export const validating = (name, ...webhooks) =>
  object("admissionregistration.k8s.io/v1", VALIDATING, name, { webhooks });

/** A Deployment with no pods to wait for. */
export function idle(container = {}, pod = {}) {
  const workload = deployment("app", { replicas: 0 });
  Object.assign(workload.spec.template.spec, pod);
  Object.assign(workload.spec.template.spec.containers[0], container);
  return workload;
}

/** Reads an object, changes it and writes it whole, as kubectl edit and most controllers do. */
export async function edit(type, path, change, fieldManager = "kubectl-edit") {
  await retryOnConflict(async () => {
    const current = await live.get(type, path);
    change(current);
    await live.cluster.replace(current, { fieldManager });
  });
}

export const driftedFields = async () =>
  (await live.run(0, "status -o json")).json().addons.flatMap(({ drift }) => drift.flatMap(({ fields }) => fields));
