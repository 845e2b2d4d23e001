/** Go's names for a platform, which every maker here uses. */
export interface Platform {
  os: string;
  arch: string;
}

export interface MakersRelease {
  /** The whole version to download, or the URL of a file that names the newest patch of the wanted one. */
  version: string | ((wanted: string) => string);
  systems: string[];
  /** The binary itself, or a gzipped tar archive that holds it. */
  url(version: string, platform: Platform): string;
  /** A file of SHA-256 sums, given the download's URL. */
  checksums(url: string, version: string): string;
}

export interface Binary {
  name: string;
  condaPackage: string;
  /** The leading numbers of the version that is needed, unless the caller names one. Absent: any. */
  version?: string;
  versionArgs: string[];
  release?: MakersRelease;
}

const UNIX = ["linux", "darwin"];
const github = (repository: string, tag: string): string => `https://github.com/${repository}/releases/download/${tag}`;
const beside = (url: string, file: string): string => new URL(file, url).href;

function kubernetes(name: string, systems: string[]): MakersRelease {
  return {
    version: (wanted) => `https://dl.k8s.io/release/stable${wanted && `-${wanted}`}.txt`,
    systems,
    url: (version, { os, arch }) => `https://dl.k8s.io/release/v${version}/bin/${os}/${arch}/${name}`,
    checksums: (url) => `${url}.sha256`,
  };
}

function goreleased(name: string, repository: string, version: string): MakersRelease {
  return {
    version,
    systems: UNIX,
    url: (v, { os, arch }) => `${github(repository, `v${v}`)}/${name}_${v}_${os}_${arch}.tar.gz`,
    checksums: (url, v) => beside(url, `${name}_${v}_checksums.txt`),
  };
}

export const BINARIES: Binary[] = [
  ...["kube-apiserver", "kube-controller-manager"].map((name) => ({
    name,
    condaPackage: "kubernetes-server",
    versionArgs: ["--version"],
    release: kubernetes(name, ["linux"]),
  })),
  {
    name: "kubectl",
    condaPackage: "kubernetes-client",
    versionArgs: ["version", "--client"],
    release: kubernetes("kubectl", UNIX),
  },
  {
    name: "etcd",
    condaPackage: "etcd",
    versionArgs: ["--version"],
    release: {
      version: "3.5.21",
      systems: ["linux"],
      url: (v, { os, arch }) => `${github("etcd-io/etcd", `v${v}`)}/etcd-v${v}-${os}-${arch}.tar.gz`,
      checksums: (url) => beside(url, "SHA256SUMS"),
    },
  },
  {
    name: "helm",
    condaPackage: "kubernetes-helm",
    version: "4",
    versionArgs: ["version", "--short"],
    release: {
      version: "4.2.0",
      systems: UNIX,
      url: (v, { os, arch }) => `https://get.helm.sh/helm-v${v}-${os}-${arch}.tar.gz`,
      checksums: (url) => `${url}.sha256sum`,
    },
  },
  {
    name: "kustomize",
    condaPackage: "kustomize",
    version: "5",
    versionArgs: ["version"],
    release: {
      version: "5.8.1",
      systems: UNIX,
      url: (v, { os, arch }) =>
        `${github("kubernetes-sigs/kustomize", `kustomize%2Fv${v}`)}/kustomize_v${v}_${os}_${arch}.tar.gz`,
      checksums: (url) => beside(url, "checksums.txt"),
    },
  },
  { name: "git", condaPackage: "git", versionArgs: ["--version"] },
  { name: "zstd", condaPackage: "zstd", versionArgs: ["--version"] },

  // Only tests and benchmarks run the rest.
  {
    name: "kubeadm",
    condaPackage: "kubernetes-server",
    versionArgs: ["version", "--output=short"],
    release: kubernetes("kubeadm", ["linux"]),
  },
  {
    name: "helmfile",
    condaPackage: "helmfile",
    versionArgs: ["--version"],
    release: goreleased("helmfile", "helmfile/helmfile", "1.5.2"),
  },
  {
    name: "oras",
    condaPackage: "oras",
    versionArgs: ["version"],
    release: goreleased("oras", "oras-project/oras", "1.2.3"),
  },
  {
    name: "crane",
    condaPackage: "crane",
    versionArgs: ["version"],
    release: {
      version: "0.21.6",
      systems: UNIX,
      url: (v, { os, arch }) => {
        const platform = `${os === "linux" ? "Linux" : "Darwin"}_${arch === "amd64" ? "x86_64" : arch}`;
        return `${github("google/go-containerregistry", `v${v}`)}/go-containerregistry_${platform}.tar.gz`;
      },
      checksums: (url) => beside(url, "checksums.txt"),
    },
  },
  {
    name: "cosign",
    condaPackage: "cosign",
    versionArgs: ["version"],
    release: {
      version: "3.0.4",
      systems: UNIX,
      url: (v, { os, arch }) => `${github("sigstore/cosign", `v${v}`)}/cosign-${os}-${arch}`,
      checksums: (url) => beside(url, "cosign_checksums.txt"),
    },
  },
  {
    name: "coredns",
    condaPackage: "coredns",
    versionArgs: ["-version"],
    release: {
      version: "1.12.1",
      systems: UNIX,
      url: (v, { os, arch }) => `${github("coredns/coredns", `v${v}`)}/coredns_${v}_${os}_${arch}.tgz`,
      checksums: (url) => `${url}.sha256`,
    },
  },
];
