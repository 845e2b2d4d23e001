import type { Agent } from "node:http";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import { type Credentials, credentialsOf } from "./credentials.ts";
import { type ConnectOptions, loadProfile } from "./load.ts";
import type { Profile } from "./profile.ts";

/** Keeps one context's credentials fresh. However many requests need new ones, they are asked for once. */
export class Login {
  readonly profile: Profile;
  private read: () => Promise<Credentials>;
  private held?: Credentials;
  private renewal?: Promise<Credentials>;
  private agent?: { agent: Agent; certificate: string };

  constructor(private readonly source: ConnectOptions) {
    this.profile = source.profile ?? loadProfile(source);
    this.read = credentialsOf(this.profile);
  }

  async credentials(): Promise<Credentials> {
    if (this.held && Date.now() < this.held.expiresAt) return this.held;
    this.renewal ??= this.renew().finally(() => {
      this.renewal = undefined;
    });
    return this.renewal;
  }

  /** After a 401. Someone may have logged in again since, so the kubeconfig is read again too. */
  discard(refused: Credentials): void {
    if (refused !== this.held) return;
    this.held = undefined;
    try {
      const fresh = loadProfile({ ...this.source, context: this.profile.context });
      // The context may point at another cluster by now, whose credentials are not for this one.
      if (fresh.cluster.server === this.profile.cluster.server) this.read = credentialsOf(fresh);
    } catch {
      // It was a pipe, or is being written, or there is none in a pod. What it said before still holds.
    }
  }

  close(): void {
    this.agent?.agent.destroy();
  }

  private async renew(): Promise<Credentials> {
    const { options, expiresAt } = await this.read().catch((cause) => {
      const message = `Could not get the credentials of context ${this.profile.context}: ${messageOf(cause).trim()}`;
      throw new AddonctlError("cluster-unreachable", message, {
        remedies: ["Log in again, and check that kubectl get namespaces works."],
      });
    });
    // client-node makes a new agent each time, and none that keeps its connections.
    const certificate = String(options.cert);
    if (this.agent?.certificate !== certificate)
      this.agent = { agent: Object.assign(options.agent as Agent, { keepAlive: true }), certificate };
    this.held = { options: { ...options, agent: this.agent.agent }, expiresAt };
    return this.held;
  }
}
