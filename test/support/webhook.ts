import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { issueCa, issueServing } from "../../src/render/bundle/issue.ts";

/** An admission and conversion webhook on loopback. While `isUp()` is false, it drops every call. */
export async function startWebhook() {
  const validity = { notBefore: new Date(Date.now() - 3_600_000), notAfter: new Date(Date.now() + 86_400_000) };
  const authority = await issueCa(validity);
  const { certificate, key } = await issueServing("localhost", authority, validity);
  const webhook = {
    isUp: async () => true,
    convert: (object, _apiVersion) => object,
    admitted: [],
    allows: (_request) => true,
  };
  const server = createServer({ cert: certificate, key }, async (incoming, outgoing) => {
    const { apiVersion, kind, request } = await json(incoming);
    if (!(await webhook.isUp())) return incoming.socket.destroy();
    const convert = (object) => ({
      ...webhook.convert(object, request.desiredAPIVersion),
      apiVersion: request.desiredAPIVersion,
    });
    if (kind === "AdmissionReview") webhook.admitted.push(request.name);
    const verdict =
      kind === "AdmissionReview"
        ? { allowed: webhook.allows(request) }
        : { result: { status: "Success" }, convertedObjects: request.objects.map(convert) };
    outgoing
      .setHeader("Content-Type", "application/json")
      .end(JSON.stringify({ apiVersion, kind, response: { uid: request.uid, ...verdict } }));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(webhook, {
    clientConfig: { url: `https://localhost:${server.address().port}/`, caBundle: btoa(authority.certificate) },
    stop: () => {
      server.closeAllConnections();
      server.close();
    },
  });
}
