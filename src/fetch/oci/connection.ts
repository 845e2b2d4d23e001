import * as z from "zod";
import { AddonctlError } from "../../model/errors.ts";
import { isThisMachine, warningsIn } from "../../model/http.ts";
import type { FetchOptions } from "../fetch-options.ts";
import { describeStatus, type HttpRequest, type HttpResponse, send, Unreachable } from "../http.ts";
import { parseJson } from "../json.ts";
import { authorize } from "./authorize.ts";
import { type Credentials, credentialsFor } from "./credentials.ts";
import { DOCKER_HUB, type Reference } from "./reference.ts";

const errorsSchema = z.object({ errors: z.array(z.object({ message: z.string() })) });

export type Access = "pull" | "pull,push";

/** Requests to one repository of a registry, logged in when it asks for that. */
export class Connection {
  readonly #reference: Reference;
  readonly #options: FetchOptions;
  readonly #access: Access;
  #base: URL;
  #credentials?: Promise<Credentials | undefined>;
  #authorization?: Promise<string | undefined>;
  readonly #warned = new Set<string>();

  constructor(reference: Reference, options: FetchOptions, access: Access) {
    this.#reference = reference;
    this.#options = options;
    this.#access = access;
    const host = reference.host === DOCKER_HUB ? "registry-1.docker.io" : reference.host;
    this.#base = new URL(`https://${host}/v2/${reference.repository}/`);
  }

  /** `target` is a path below the repository, or a URL that the registry gave. */
  async request(target: string | URL, request: HttpRequest, expected: number[]): Promise<HttpResponse> {
    const used = this.#authorization;
    let response = await this.#send(target, request);
    // A challenge from a host that the registry redirects to earns no credentials.
    if (response.status === 401 && response.url.origin === this.#base.origin) {
      await response.discard();
      if (this.#authorization === used) this.#authorization = this.#logIn(response.header("www-authenticate") ?? "");
      response = await this.#send(target, request);
    }
    this.#passOnWarnings(response);
    if (!expected.includes(response.status)) throw await this.#refusal(response);
    return response;
  }

  async #send(target: string | URL, request: HttpRequest): Promise<HttpResponse> {
    const url = new URL(target, this.#base);
    const authorization = url.origin === this.#base.origin ? await this.#authorization : undefined;
    try {
      return await send(url, { ...request, authorization }, this.#options);
    } catch (error) {
      const mayBePlain = typeof target === "string" && url.protocol === "https:" && isThisMachine(url);
      if (!mayBePlain || !speaksNoTls(error)) throw error;
      this.#base = new URL(`http://${this.#reference.host}${this.#base.pathname}`);
      return this.#send(target, request);
    }
  }

  async #logIn(header: string): Promise<string | undefined> {
    this.#credentials ??= credentialsFor(this.#reference, this.#options);
    const scope = `repository:${this.#reference.repository}:${this.#access}`;
    return authorize({ registry: this.#base, header, scope }, await this.#credentials, this.#options);
  }

  #passOnWarnings(response: HttpResponse): void {
    for (const { agent, text } of warningsIn(response.header("warning") ?? "")) {
      // The distribution spec lets a registry name no agent.
      if (agent !== "-" || this.#warned.has(text)) continue;
      this.#warned.add(text);
      this.#options.warn?.(`${this.#reference.host} says: ${text}`);
    }
  }

  async #refusal(response: HttpResponse): Promise<AddonctlError> {
    const { host, repository } = this.#reference;
    const reasons = parseJson(errorsSchema, await response.bytes())?.errors.map(({ message }) => message) ?? [];
    const answer = [describeStatus(response.status), ...reasons.slice(0, 1)].join(": ");
    const login = (await this.#credentials)
      ? `Check that your credentials for ${host} are right, and may ${this.#access.replace(",", " and ")}.`
      : `Log in with \`docker login ${host}\`, or give the Catalog a secretRef.`;
    return new AddonctlError("fetch-failed", `${host}/${repository} answered ${answer}`, {
      remedies: [[401, 403].includes(response.status) ? login : "Check the address, and that it is an OCI registry."],
    });
  }
}

/** The other end answered the handshake in some other protocol. A bad certificate has another code. */
function speaksNoTls(error: unknown): boolean {
  const code = error instanceof Unreachable ? (error.cause as NodeJS.ErrnoException | undefined)?.code : undefined;
  return /^(ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)|EPROTO|ECONNRESET)$/.test(code ?? "");
}
