import { expect, onTestFinished, test, vi } from "vitest";
import { parseReference } from "../../src/fetch/oci/reference.ts";
import { Repository } from "../../src/fetch/oci/repository.ts";
import { digestOf } from "../../src/model/digest.ts";
import { startServer } from "../support/registry.ts";

const IMAGE = "application/vnd.oci.image.manifest.v1+json";
const INDEX = "application/vnd.oci.image.index.v1+json";
const indexOf = (...names) =>
  JSON.stringify({
    schemaVersion: 2,
    mediaType: INDEX,
    manifests: names.map((name) => ({ mediaType: IMAGE, digest: digestOf(name), size: name.length })),
  });

async function repositoryThat(answers, options = {}) {
  const { host, stop } = await startServer(answers);
  onTestFinished(stop);
  return new Repository(parseReference(`${host}/catalog`), options);
}

test("a registry's warnings are passed on, each once", async () => {
  const warning = ['299 - "Moves, to \\"v2\\"."', '110 cache "Response is stale"', '299 - "Expires soon."'];
  const warn = vi.fn();
  const repository = await repositoryThat((_, response) => response.writeHead(200, { warning }).end("{}"), { warn });
  await repository.tags();
  await repository.tags();
  const { host } = repository.reference;
  expect(warn.mock.calls).toEqual([[`${host} says: Moves, to "v2".`], [`${host} says: Expires soon.`]]);
});

test("a manifest that is served as another type is refused, and not cached", async () => {
  let type = `${IMAGE}; charset=utf-8`;
  const index = indexOf("confused");
  const repository = await repositoryThat((_, response) =>
    response.writeHead(200, { "content-type": type }).end(index),
  );
  for (const name of ["stable", digestOf(index)]) {
    await expect(repository.manifest(name)).rejects.toThrow(`is served as ${IMAGE}, but says that it is ${INDEX}`);
  }
  // As a server of static files gives it.
  type = "application/octet-stream";
  expect((await repository.manifest("stable")).mediaType).toBe(INDEX);
});

test("referrers come in pages", async () => {
  const repository = await repositoryThat(({ url }, response) => {
    if (url.endsWith("?page=2")) response.end(indexOf("signature"));
    else response.writeHead(200, { link: '<?page=2>; rel="next"' }).end(indexOf("report"));
  });
  const referrers = await repository.referrers(digestOf("subject"));
  expect(referrers.map(({ digest }) => digest)).toEqual([digestOf("report"), digestOf("signature")]);
});

test.each([403, 404])("where their API answers %i, referrers come from a tag", async (status) => {
  const repository = await repositoryThat(({ url }, response) =>
    url.includes("/manifests/sha256-") ? response.end(indexOf("signature")) : response.writeHead(status).end(),
  );
  expect(await repository.referrers(digestOf("subject"))).toMatchObject([{ digest: digestOf("signature") }]);
});
