import type { Catalog } from "./catalog.ts";

// A catalog's warnings are plain text, in its cache and in the library. One about a single package begins by naming it.
const PACKAGE_NAMED = /^(?:In the package (\S+),|The package (\S+) cannot be used:) /;

export const inPackage = (name: string, warning: string): string => `In the package ${name}, ${warning}`;
export const unusablePackage = (name: string, why: string): string => `The package ${name} cannot be used: ${why}`;

/** The warnings about a catalog as a whole, and those about these packages. */
export function warningsAbout({ warnings = [] }: Catalog, names: string[]): string[] {
  return warnings.filter((warning) => {
    const [, within, unusable] = PACKAGE_NAMED.exec(warning) ?? [];
    const name = within ?? unusable;
    return name === undefined || names.includes(name);
  });
}
