// A release can be published twice: as its `manifests`, and as its maker's `chart`.
import type { PACKAGINGS } from "./addon.ts";
import { chartSourceOf, type Package, type Release } from "./package.ts";

export type Packaging = (typeof PACKAGINGS)[number];

export interface PackagingClues {
  /** What the user asked for. */
  wanted?: Packaging;
  /** What the add-on was installed with. For a revision that names none, that is `manifests`. */
  installed?: Packaging;
  /** It is being taken over from Helm. */
  fromHelm?: boolean;
}

/** An add-on never changes its packaging by itself, since the two can name and label their objects differently. */
export function choosePackaging(
  release: Release | undefined,
  { wanted, installed, fromHelm }: PackagingClues,
): Packaging {
  return wanted ?? installed ?? (release?.chart && (fromHelm || !release.manifests) ? "chart" : "manifests");
}

/** The versions that have manifests, and not in that packaging. */
export function versionsLacking(pkg: Package, packaging: Packaging): string[] {
  const packaged = inPackaging(pkg, packaging).releases;
  return pkg.releases.flatMap(({ version, manifests, chart }, at) =>
    (manifests || chart) && !packaged[at]?.manifests ? version : [],
  );
}

/**
 * The package as an add-on of that packaging sees it: each release's `manifests` are that packaging's, or absent.
 * Default values, their schema and patches were written for `manifests`, and do not go with the second packaging.
 */
export function inPackaging<P extends Package>(pkg: P, packaging: Packaging | undefined): P {
  if (packaging !== "chart" || !pkg.releases.some(({ chart }) => chart)) return pkg;
  const { values, valuesSchema, ...rest } = pkg;
  const asChart = (release: Release): Release => {
    const { manifests, chart, values: own, valuesSchema: ownSchema, patches, ...facts } = release;
    if (chart) return { ...facts, manifests: chart };
    // Its one packaging is a chart already.
    return chartSourceOf(release) ? { values, valuesSchema, ...release } : facts;
  };
  return { ...rest, releases: pkg.releases.map(asChart) } as P;
}

/** The package once for each packaging, with the releases that are written in it. */
export function eachPackaging(pkg: Package): { packaging: Packaging; pkg: Package; releases: Release[] }[] {
  const charted = inPackaging(pkg, "chart");
  return [
    { packaging: "manifests", pkg, releases: pkg.releases.filter(({ manifests }) => manifests) },
    { packaging: "chart", pkg: charted, releases: charted.releases.filter((_, at) => pkg.releases[at]?.chart) },
  ];
}
