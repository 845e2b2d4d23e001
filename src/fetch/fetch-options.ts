export interface FetchOptions {
  /** Use only the cache. */
  offline?: boolean;
  /** A server that gives no answer is an error, even if the cache has its last one. */
  fresh?: boolean;
  /** Where given, the only hosts that are asked, each as `host` or `host:port`. */
  allowHosts?: string[];
  /** The text of a pull secret's `.dockerconfigjson`, which goes before Docker's credential file. */
  dockerConfig?: string;
  warn?(message: string): void;
}
