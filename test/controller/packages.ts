import { configMap, deployment, images } from "../support/objects.ts";

const COLOUR = "${{ values.colour }}";

/** A package whose releases each have a Deployment and a ConfigMap. A release is its version, or its fields and `image`. */
export function app(name, ...releases) {
  return {
    [name]: {
      values: { colour: "red" },
      releases: releases.map((release) => {
        const {
          version,
          image = images.good,
          extra = [],
          ...fields
        } = release.version ? release : { version: release };
        const objects = [deployment(name, { image }), configMap(name, { version, colour: COLOUR }), ...extra];
        return { version, objects, manifests: { path: `${version}.yaml`, substitute: true }, ...fields };
      }),
    },
  };
}

export const deploymentOf = (name) => ({ apiVersion: "apps/v1", kind: "Deployment", namespace: name, name });
export const configOf = (name) => ({ apiVersion: "v1", kind: "ConfigMap", namespace: name, name });
