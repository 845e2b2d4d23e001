// A catalog shaped like the bundled one: every patch is listed, and a series states its facts once.

const range = (length) => Array.from({ length }, (_, index) => index);
const chart = (name, version) => ({ helm: { repo: "https://charts.example.com", chart: name, version } });

/** The releases of a series. Every seventh patch never had a chart. */
function series(name, prefix, patches, facts) {
  const changes = [{ kind: "breaking", text: `${prefix} drops a flag.`, since: `${prefix}.0` }];
  return range(patches).map((patch) => ({
    version: `${prefix}.${patch}`,
    ...structuredClone({ ...facts, changes }),
    ...(patch % 7 !== 6 && { manifests: chart(name, `${prefix}.${patch}`) }),
  }));
}

const packageOf = (name, releases, more = {}) => ({
  apiVersion: "addonctl.dev/v1",
  kind: "Package",
  name,
  checked: "2001-02-03",
  ...more,
  releases,
});

/** Ten series of six patches, each for four minors. Every other package cannot skip a series. */
function ordinary(index) {
  const name = `addon-${index}`;
  const releases = range(10).flatMap((minor) =>
    series(name, `1.${minor}`, 6, {
      kubernetes: `>=1.${24 + minor} <=1.${27 + minor}`,
      endOfLife: minor < 8 ? "2001-01-01" : "2999-01-01",
      provides: range(8).map((kind) => `${name}.example.com/v1/Kind${kind}`),
      ...(index % 2 === 0 && minor > 0 && { upgradesFrom: `>=1.${minor - 1}.0` }),
      ...(index % 5 === 4 && {
        requires: [{ addon: `addon-${index - 1}`, version: `>=1.${Math.max(minor - 1, 0)}.2` }],
      }),
    }),
  );
  return packageOf(name, releases);
}

/** 75 majors of five series of four patches, as kube-prometheus-stack has. No major can be skipped. */
function stack() {
  const releases = range(75).flatMap((at) =>
    range(5).flatMap((minor) =>
      series("stack", `${at + 1}.${minor}`, 4, {
        kubernetes: `>=1.${18 + Math.floor(at / 5)} <=1.${22 + Math.floor(at / 5)}`,
        upgradesFrom: `>=${at}.0.0`,
        provides: range(10).map((kind) => `stack.example.com/v1/Kind${kind}`),
      }),
    ),
  );
  return packageOf("stack", releases);
}

function proxy() {
  const releases = range(12).flatMap((at) => series("proxy", `1.${25 + at}`, 14, { kubernetes: `1.${25 + at}` }));
  return packageOf("proxy", releases, { followsKubernetes: true });
}

/** 110 packages with 8,148 releases, and a cluster on 1.29 that runs 15 of them. */
export function everyPatchCase() {
  const addons = [
    ...range(13).map((index) => ({ name: `addon-${index}`, version: "1.3.2" })),
    { name: "proxy", version: "1.29.4" },
    { name: "stack", version: "45.2.1" },
  ];
  return { packages: [...range(108).map(ordinary), stack(), proxy()], state: { kubernetes: "v1.29.4", addons } };
}
