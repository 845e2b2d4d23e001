import { randomFrom } from "./random.ts";

const RELEASES = 20;
const FIRST_MINOR = 29;

const nameOf = (index) => `addon-${String(index).padStart(4, "0")}`;
const versionOf = (release) => `1.${Math.min(Math.max(release, 0), RELEASES + 5)}.0`;
const minorOf = (release) => FIRST_MINOR + Math.floor(release / 3);
const apiOf = (index, version) => `${nameOf(index)}.example.com/${version}/Thing`;
const isFollower = (index) => index % 25 === 24;
const partnerOf = (index) => ({ 10: index + 1, 11: index - 1 })[index % 20];

/**
 * A catalog of 20 releases to a package, and a Kubernetes 1.29 cluster with a fifth of the packages, all connected.
 * Every rule holds while all add-ons are on the same release number, so a route to 1.34 exists.
 */
export function largeCase(packageCount, seed = 1) {
  const random = randomFrom(seed);
  const installed = packageCount / 5;
  const packages = Array.from({ length: packageCount }, (_, index) => largePackage(random, index, installed));
  const addons = packages.slice(0, installed).map(({ name }) => ({ name, version: versionOf(0) }));
  return { packages, state: { kubernetes: `v1.${FIRST_MINOR}.4`, addons } };
}

/** Makes the route impossible through three add-ons together, and returns their names. */
export function entangle({ packages, state }) {
  const [first, second, third] = [0.25, 0.5, 0.75].map(
    (share) => packages[Math.floor(state.addons.length * share) + 2],
  );
  for (const release of first.releases.slice(10)) release.requires.push({ capability: "tracing" });
  const patches = second.releases.map((release) => ({
    ...release,
    version: release.version.replace(/0$/, "1"),
    provides: [...release.provides, "tracing"],
    conflicts: [...release.conflicts, { addon: third.name }],
  }));
  second.releases.push(...patches);
  return [first.name, second.name, third.name];
}

function largePackage(random, index, installed) {
  const [behind, ahead, stride] = [random.int(1, 3), random.int(1, 2), random.pick([1, 2, 3, 3, RELEASES])];
  const ties = Array.from({ length: index === 0 ? 0 : random.int(2, 4) }, (_, at) => tie(random, index, at, installed));
  const releases = Array.from({ length: RELEASES }, (_, release) => {
    const minor = minorOf(release);
    const said = ties.map((each) => each(release));
    const partner =
      partnerOf(index) === undefined ? [] : [{ addon: nameOf(partnerOf(index)), version: versionOf(release) }];
    return {
      version: versionOf(release),
      kubernetes: isFollower(index) ? `1.${minor}` : `>=1.${minor - behind} <=1.${minor + ahead}`,
      upgradesFrom: `>=${versionOf(release - (isFollower(index) ? 3 : stride))}`,
      provides: [...(release < 12 ? [apiOf(index, "v1")] : []), ...(release >= 8 ? [apiOf(index, "v2")] : [])],
      requires: [...partner, ...said.flatMap(({ requires }) => requires ?? [])],
      conflicts: said.flatMap(({ conflicts }) => conflicts ?? []),
      manifests: { path: "manifests.yaml" },
    };
  });
  const head = { apiVersion: "addonctl.dev/v1", kind: "Package", name: nameOf(index) };
  return { ...head, followsKubernetes: isFollower(index), releases };
}

/** What each release says of one other package. The first tie is always a requirement, which connects them all. */
function tie(random, index, at, installed) {
  const earlier = random.int(0, index - 1);
  const other = isFollower(earlier) ? earlier - 1 : earlier;
  const [addon, lag, lead] = [nameOf(other), random.int(1, 4), random.int(3, 6)];
  const newcomer = nameOf(installed + random.int(0, Math.ceil(installed / 10)));
  const kinds = [
    (release) => ({ requires: { addon, version: `>=${versionOf(release - lag)}` } }),
    (release) => ({ requires: { addon, version: `>=${versionOf(release - lag)} <=${versionOf(release + lead)}` } }),
    (release) => ({ requires: { api: apiOf(other, release < 10 ? "v1" : "v2") } }),
    (release) => ({ requires: { addon, version: `>=${versionOf(release - lag)}`, optional: true } }),
    (release) => ({ conflicts: { addon, version: `<${versionOf(release - lag - 1)}` } }),
    (release) => (release >= 9 + lag && index < installed ? { requires: { addon: newcomer } } : {}),
  ];
  return kinds[at === 0 ? random.int(0, 2) : random.pick([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5])];
}
