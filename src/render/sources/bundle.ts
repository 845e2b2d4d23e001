import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { unpackImage } from "../../fetch/oci/image.ts";
import { generated } from "../objects/manifest.ts";
import { withoutNulls } from "../values/merge.ts";
import type { OpenSource, ReleaseLocation } from "./source.ts";
import { locate, readTree } from "./tree.ts";

const IMAGE = /^oci:\/\/|^([\w-]+(\.[\w-]+)*\.[a-z]+|localhost|[\w.-]+:\d+)\/|^[^./].*(:[\w.-]+|@sha256:\w+)$/;

export async function openBundle(bundle: string, location: ReleaseLocation): Promise<OpenSource> {
  const isImage = IMAGE.test(bundle) && !existsSync(resolve(location.directory, bundle));
  const directory = isImage ? (await unpackImage(bundle, location.fetch)).directory : locate(location, bundle);
  return {
    files: readTree(isImage ? directory : location.root, directory, (name) => /^(manifests|metadata)(\/|$)/.test(name)),
    at: (prefix) => ({ bundle: `./${prefix}` }),
    readsValues: true,
    async render(values, { name, namespace, context: { previous, now } }) {
      const { renderBundle } = await import("../bundle/render.ts");
      const { objects, ...rest } = await renderBundle(directory, {
        name,
        namespace,
        values: withoutNulls(values),
        previous,
        now,
      });
      return { manifests: objects.map((object) => generated(object, `the bundle ${bundle}`)), ...rest };
    },
  };
}
