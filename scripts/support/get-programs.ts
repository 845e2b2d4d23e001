// Gets the binaries that the tests run, so that no test's time limit has to cover a download.

import { findBinary } from "../../src/fetch/binaries/find.ts";
import { messageOf } from "../../src/model/errors.ts";

const TOOLS = ["git", "helm", "kustomize", "kubectl", "etcd", "oras", "crane", "cosign", "coredns"];
const FOR_EACH_MINOR = ["kube-apiserver", "kube-controller-manager", "kubeadm"];
const MINORS = ["1.29", "1.30", "1.31", "1.32", "1.33", "1.34"];

const wanted = [
  ...TOOLS.map((name) => ({ name, version: undefined })),
  ...MINORS.flatMap((version) => FOR_EACH_MINOR.map((name) => ({ name, version }))),
];
for (const { name, version } of wanted) {
  // The tests that need it will fail, and the others are still worth running.
  await findBinary(name, { version, onProgress: console.error }).catch((error) => console.error(messageOf(error)));
}
