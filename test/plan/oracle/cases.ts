import { randomFrom } from "../../support/random.ts";
import { FLOW_SCHEMA, World } from "./world.ts";

const PROVIDED = ["x.io/v1/Widget", "x.io/v2/Widget", "x.io/v1/Gadget", "storage", "cni"];

/** A small catalog, a cluster and a request, dense enough that most rules meet most others. */
export function randomCase(seed) {
  const random = randomFrom(seed);
  const names = ["a", "b", "c", "d", "e"].slice(0, random.int(2, 5));
  const counts = Object.fromEntries(
    names.map((name) => [name, random.int(names.length > 3 ? 1 : 2, 8 - names.length)]),
  );
  const shape = { names, counts, start: random.int(29, 31), density: random.pick([0.3, 0.6, 1]) };
  const packages = names.map((name) => randomPackage(random, name, shape));
  for (let pairs = random.pick([0, 0, 1, 1, 2]); pairs > 0; pairs--) lockStep(random, random.shuffled(packages));
  let state = randomState(random, packages, shape);
  // Most random clusters are invalid, and most real ones are not.
  for (let tries = random.chance(0.75) ? 30 : 0; tries > 0 && isInvalid(packages, state); tries--) {
    state = randomState(random, packages, shape);
  }
  const request = randomRequest(random, state, shape);
  if (names.length < 4 && random.chance(0.3)) addInstance(random, random.pick(packages), state, request);
  if (names.length < 4 && random.chance(0.3)) addPatches(random, random.pick(packages));
  if (random.chance(0.25)) askForMaintained(random, packages, request);
  return { packages, state, request };
}

/** Patches with the facts of a listed release, which the planner takes together unless a range parts them. */
function addPatches(random, { releases, channels }) {
  const like = random.pick(releases);
  if (channels || like.version.includes("-")) return;
  for (const patch of [5, 6]) releases.push({ ...like, version: like.version.replace(/\d+$/, patch) });
}

function askForMaintained(random, packages, request) {
  Object.assign(request, { maintained: true, today: "2025-06-01" });
  for (const release of packages.flatMap(({ releases }) => releases)) {
    release.endOfLife = random.pick([undefined, true, "2025-06-01", "2025-06-02", "2025-06-02"]);
  }
}

function addInstance(random, { name: of, releases }, state, request) {
  const name = `${of}2`;
  state.addons.push({ name, package: of, version: random.pick(releases).version, wish: { package: of } });
  if (random.chance(0.15)) request.remove.push(name);
}

/** The same case with everything in another order. */
export function shuffledCase({ packages, state, request }, seed) {
  const { shuffled } = randomFrom(seed);
  const lists = (object, ...fields) => ({
    ...object,
    ...Object.fromEntries(fields.filter((field) => object[field]).map((field) => [field, shuffled(object[field])])),
  });
  return {
    packages: shuffled(packages).map((pkg) => ({ ...pkg, releases: shuffled(pkg.releases) })),
    state: lists(state, "addons"),
    request: lists(request, "targets", "wishes", "remove"),
  };
}

function isInvalid(packages, state) {
  const world = new World({ packages, state, request: {} });
  return world.breaches(world.start).size > 0;
}

function range(random, count) {
  const [low, high] = [random.int(1, count), random.int(1, count)].sort();
  return random.pick([`>=${high}`, `>=${low}`, `<=${high}`, `${low}`, `>=${low} <=${high}`, `${low} || ${high}`]);
}

function randomPackage(random, name, shape) {
  const followsKubernetes = random.chance(0.2);
  const provides = random.chance(0.5) ? [random.pick(PROVIDED)] : [];
  const releases = Array.from({ length: shape.counts[name] }, (_, index) => ({
    version: `${index + 1}.0.${random.pick([0, 0, 4])}${index > 0 && random.chance(0.04) ? "-rc.1" : ""}`,
    manifests: { path: "." },
    kubernetes: kubernetesRange(random, shape.start, index, followsKubernetes),
    upgradesFrom: index > 1 && random.chance(0.5) ? random.pick([`>=${index}`, range(random, index)]) : undefined,
    provides: random.chance(0.8) ? provides : [random.pick(PROVIDED)].slice(random.int(0, 1)),
    requires: [0.6, 0.2]
      .filter((odds) => random.chance(odds * shape.density))
      .map(() => requirement(random, name, shape)),
    conflicts: random.chance(0.15 * shape.density) ? [other(random, name, shape)] : [],
    withdrawn: random.chance(0.04) ? "broken" : undefined,
  }));
  // A second patch of one series, so that an unlisted one has two to take its facts from.
  const [first, second] = releases;
  if (second && first.version === "1.0.0" && random.chance(0.15)) second.version = "1.0.4";
  return { name, followsKubernetes, releases, channels: random.chance(0.15) ? [channel(random, releases)] : undefined };
}

function kubernetesRange(random, start, index, isFollower) {
  if (isFollower && random.chance(0.8)) return `1.${start + index}`;
  if (random.chance(0.35)) return undefined;
  const low = random.chance(0.85) ? start + index - random.int(0, 2) : start + random.int(-1, 3);
  return random.chance(0.2) ? `>=1.${low}` : `>=1.${low} <=1.${low + random.int(1, 3)}`;
}

function channel(random, releases) {
  const versions = (random.chance(0.3) ? random.shuffled(releases) : releases).map(({ version }) => version);
  const from = (index) => versions.slice(0, index).filter((_, at) => random.chance(at === index - 1 ? 0.85 : 0.35));
  return { name: "stable", entries: versions.map((version, index) => ({ version, from: from(index) })) };
}

function other(random, name, { names, counts }) {
  const addon = random.pick(names.filter((each) => each !== name));
  return random.chance(0.85) ? { addon, version: range(random, counts[addon]) } : { addon };
}

function requirement(random, name, shape) {
  const kind = random.pick([
    "addon",
    "addon",
    "addon",
    "optional",
    "optional",
    "provided",
    "provided",
    "built-in",
    "any",
  ]);
  if (kind === "addon") return other(random, name, shape);
  if (kind === "optional") return { ...other(random, name, shape), optional: true };
  if (kind === "built-in") return { api: FLOW_SCHEMA };
  if (kind === "any") return { anyOf: Array.from({ length: random.int(2, 6) }, () => other(random, name, shape)) };
  const provided = random.pick(PROVIDED);
  return provided.includes("/") ? { api: provided } : { capability: provided };
}

function lockStep(random, [leader, partner]) {
  const isMutual = random.chance(0.5);
  for (const [index, release] of leader.releases.entries()) {
    const twin = partner.releases[index];
    if (!twin) continue;
    release.requires.push({ addon: partner.name, version: twin.version });
    if (isMutual) twin.requires.push({ addon: leader.name, version: release.version });
  }
}

function randomState(random, packages, { start, counts }) {
  const addons = packages
    .filter(() => random.chance(0.7))
    .map(({ name, releases }) => {
      const release = random.chance(0.65) ? releases[0] : random.pick(releases);
      const wish = random.chance(0.08) ? { version: range(random, counts[name]) } : {};
      if (random.chance(0.7)) return { name, version: release.version, wish };
      // Another patch of a listed series; or a series before, between or after the listed ones.
      const patch = release.version.replace(/\.\d+(-.*)?$/, `.${random.pick([0, 2, 7])}`);
      const version = random.pick([patch, patch, "0.5.0", `${random.int(0, 3)}.5.0`]);
      return { name, version, wish, stored: random.chance(0.2) ? { release: { ...release, version } } : undefined };
    });
  return { kubernetes: `v1.${start}.4`, addons, apis: random.chance(0.1) ? ["x.io/v1/Gadget"] : [] };
}

function randomRequest(random, state, { names, counts, start }) {
  const named = names.filter(() => random.chance(0.25));
  const version = (name) => (random.chance(0.6) ? range(random, counts[name]) : undefined);
  const prune = named.length > 0 && random.chance(0.15);
  const removable = state.addons.map(({ name }) => name).filter((name) => !named.includes(name));
  return {
    ...(prune
      ? { prune, wishes: named.map((name) => ({ name, wish: { version: version(name) } })) }
      : { targets: named.map((name) => ({ name, range: version(name) })) }),
    remove: removable.filter(() => random.chance(0.07)),
    toKubernetes: random.chance(0.55) ? `1.${start + random.pick([1, 1, 2, 2, 3])}` : undefined,
    latest: random.chance(0.2),
    allowDowngrade: random.chance(0.2),
    allowUnsupported: names.filter(() => random.chance(0.04)),
  };
}
