// `--repo`: opening a repository, and what `scan` and `plan` do with one.

import type { Subject } from "../../engine.ts";
import { withFindings } from "../../findings/findings.ts";
import { type Repository, readRepository, refuseSeveralClusters } from "../../gitops/addons.ts";
import { Tree } from "../../gitops/files/tree.ts";
import { removedApis } from "../../gitops/removed-apis.ts";
import { planRepository } from "../../gitops/route.ts";
import { accountOf, repositoryText, snapshotOf, stateOf, warningsOf } from "../../gitops/snapshot.ts";
import type { WantedState } from "../../input/user-files.ts";
import { toYaml } from "../../input/yaml.ts";
import { AddonctlError } from "../../model/errors.ts";
import { withAccepted } from "../../model/finding.ts";
import { withInstances } from "../../model/instances.ts";
import { type PlanSpec, withSpec } from "../../model/plan.ts";
import type { OpenCatalog } from "../../model/rendering.ts";
import type { PlanRequest } from "../../model/state.ts";
import { didYouMean, listed } from "../../model/words.ts";
import type { PlanReport } from "../../report/formats.ts";
import type { CatalogOptions, OutputOptions } from "../grammar/options.ts";
import type { RepositoryOptions } from "../grammar/repository.ts";
import { printResult, say, warn } from "../output.ts";
import { checkKubernetesVersion } from "../request.ts";
import { fetchOptionsOf, openChosenCatalogs, readCatalogFiles } from "../subject.ts";

export async function openRepository(
  options: RepositoryOptions & CatalogOptions,
  { wanted, saved }: { wanted?: WantedState; saved?: PlanSpec["catalogs"] } = {},
): Promise<Repository & { catalog: OpenCatalog }> {
  const { repo = ".", environment } = options;
  const { tree, scope } = await Tree.around(repo);
  const inputs = { wanted: wanted ?? (await readCatalogFiles(options)), saved, stores: false };
  const catalog = await openChosenCatalogs(options, inputs);
  const repository = await readRepository({ tree, scope, environment, catalog });
  const { environments, addons, applications, problems, manifests } = repository;
  if (environment !== undefined && !environments.includes(environment)) {
    throw new AddonctlError("usage", `${repo} has no environment named "${environment}".`, {
      remedies: [
        ...didYouMean(environment, environments),
        environments.length > 0 ? `It has ${listed(environments)}.` : "Leave out --environment.",
      ],
    });
  }
  // With the wrong directory, every plan and every check would pass.
  if (addons.length + applications.length + problems.length + manifests.length === 0) {
    throw new AddonctlError(
      "invalid-input",
      "declares nothing for Flux, Argo CD, kustomize, Helm, helmfile or Terraform",
      {
        place: { file: repo },
        remedies: ["Give --repo the directory that the cluster is made from."],
      },
    );
  }
  return { ...repository, catalog };
}

export function kubernetesOf({ kubeVersion }: RepositoryOptions): string {
  if (kubeVersion !== undefined) return checkKubernetesVersion(kubeVersion, "--kube-version");
  throw new AddonctlError("usage", "A repository does not say which Kubernetes version its cluster runs.", {
    remedies: ["Give it with --kube-version, as kubectl version shows it."],
  });
}

export async function scanRepository(options: RepositoryOptions & CatalogOptions & OutputOptions): Promise<void> {
  const kubernetes = kubernetesOf(options);
  const repository = await openRepository(options);
  const snapshot = snapshotOf(repository, kubernetes);
  say(repositoryText(repository));
  for (const warning of [...(repository.catalog.warnings ?? []), ...warningsOf(repository)]) warn(warning);
  printResult(options.output, { ...snapshot, metadata: { scan: accountOf(repository) } }, () => toYaml(snapshot));
}

export async function repositorySubject(options: RepositoryOptions & CatalogOptions): Promise<Subject> {
  const kubernetes = kubernetesOf(options);
  const repository = await openRepository(options);
  refuseSeveralClusters(repository);
  const state = stateOf(repository, kubernetes);
  return { state, catalog: withInstances(repository.catalog, state) };
}

export async function reportOnRepository(
  request: PlanRequest,
  wanted: WantedState,
  options: RepositoryOptions & CatalogOptions & { accept?: string[]; manifests?: string[] },
): Promise<PlanReport> {
  const kubernetes = kubernetesOf(options);
  const repository = await openRepository(options, { wanted });
  const plan = planRepository(repository, kubernetes, request);
  const state = stateOf(repository, kubernetes);
  const catalog = withInstances(repository.catalog, state, request);
  const fetch = fetchOptionsOf(options);
  const { spec } = await withFindings({ catalog, state }, plan, { ...options, fetch });
  const inFiles = withAccepted(await removedApis(repository, catalog, state, plan.spec.steps), options.accept);
  const unseen = "Only the repository's files were checked, and not the cluster's objects, nodes, webhooks or budgets.";
  const remedies = ["Before each step, also run addonctl status on the cluster."];
  const others = (spec.findings ?? []).map((finding) =>
    finding.code === "not-checked" && finding.subject === "snapshot"
      ? { ...finding, message: unseen, remedies }
      : finding,
  );
  const findings = [...inFiles, ...others];
  return { plan: withSpec(plan, { findings, catalogs: catalog.sources }), catalog };
}
