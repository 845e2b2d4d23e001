import { AddonctlError } from "../../model/errors.ts";

const REFERENCES = ["$ref", "$dynamicRef", "$recursiveRef"];
const KNOWN_DRAFT = /^https?:\/\/json-schema\.org\/(draft-0[467]\/|draft\/(2019-09|2020-12)\/)?schema#?$/;

/** A JSON Schema may refer to its own parts only, or checking values would read files and fetch URLs. */
export function refuseExternalReferences(schema: unknown, what: string): void {
  const pending = [schema];
  for (const node of pending) {
    for (const [key, value] of typeof node === "object" && node ? Object.entries(node) : []) {
      if (typeof value !== "string") pending.push(value);
      else if (REFERENCES.includes(key) ? !value.startsWith("#") : key === "$schema" && !KNOWN_DRAFT.test(value)) {
        throw new AddonctlError("untrusted", `${what} has an external ${key}: ${value}`, {
          remedies: ["Copy what it names into the schema, and refer to that as #/$defs/NAME."],
        });
      }
    }
  }
}
