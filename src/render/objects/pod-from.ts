import { isJob, isLongRunning } from "../../change/kinds.ts";
import type { Untyped } from "../../model/object.ts";
import { faultIn, type Manifest } from "./manifest.ts";

const POD_FROM_ANNOTATION = "addonctl.dev/pod-from";

/** Builds a Job's pod on a workload's as it will be applied, so that it has the image, volumes and secrets that patches gave that. */
export async function inheritPods(manifests: Manifest[]): Promise<void> {
  for (const manifest of manifests.filter(({ data }) => isJob(data))) {
    const { metadata, spec } = manifest.data;
    const from = metadata.annotations?.[POD_FROM_ANNOTATION];
    if (!from) continue;
    const workload = manifests.find(
      ({ data }) =>
        isLongRunning(data) &&
        `${data.kind}/${data.metadata.name}` === from &&
        data.metadata.namespace === metadata.namespace,
    );
    const [base, own] = [structuredClone(workload?.data.spec?.template?.spec), spec?.template?.spec];
    if (!base || !Array.isArray(own?.containers)) {
      const problem = base
        ? "the Job names no containers"
        : `the Job's namespace has no workload ${from} of this release`;
      const remedy = "Name a workload as in Deployment/coredns, and the containers of it that the Job runs.";
      throw await faultIn(manifest, ["metadata", "annotations", POD_FROM_ANNOTATION], problem, remedy);
    }
    const containers = own.containers.map((container: Untyped) => over(named(base.containers, container), container));
    spec.template.spec = { ...base, ...own, containers };
  }
}

const named = (items: Untyped[] | undefined, { name }: Untyped): Untyped => items?.find((item) => item.name === name);

function over(base: Untyped = {}, own: Untyped): Untyped {
  const env = [...(base.env ?? []).filter((each: Untyped) => !named(own.env, each)), ...(own.env ?? [])];
  // The workload's pods hold the host's ports.
  for (const port of base.ports ?? []) delete port.hostPort;
  return { ...base, ...own, ...(env.length > 0 && { env }) };
}
