import { AddonctlError, type ErrorCode } from "../model/errors.ts";
import type { Untyped } from "../model/object.ts";

/** The API server's answer to a request that it did not carry out. */
export class ApiError extends AddonctlError {
  readonly status: number;
  /** The `Status` object, or empty where something else answered. */
  readonly body: Untyped;
  readonly retryAfterMs: number;

  constructor(status: number, text: string, retryAfter?: string) {
    const body = parseStatus(text);
    const said = body.message ?? `the API server answered ${status} ${text.trim().slice(0, 200)}`;
    const isDenied = status === 401 || (status === 403 && / cannot |not currently held/.test(said));
    const code: ErrorCode = isDenied ? "forbidden" : "cluster-error";
    const [message, ...remedies] = explained(status, said, isDenied);
    super(code, message, { remedies });
    this.status = status;
    this.body = body;
    this.retryAfterMs = Number(retryAfter) * 1000 || Math.max(0, Date.parse(retryAfter ?? "") - Date.now()) || 0;
  }

  /** A 404 for the kind or its version, which says nothing about the object. */
  get isUnservedPath(): boolean {
    return this.status === 404 && !this.body.details?.name;
  }

  /** The admission webhook that could not be reached, if that is what went wrong. */
  get failedWebhook(): string | undefined {
    return /failed calling webhook "([^"]+)"/.exec(this.message)?.[1];
  }

  /** It lasts until an administrator acts. */
  get isStorageFull(): boolean {
    return FULL_ETCD.test(this.message);
  }

  get isConversionFailure(): boolean {
    return /conversion webhook for .* failed/.test(this.message);
  }

  /** Server-side apply reports a field that the kind does not have as an internal error. */
  get isInvalidObject(): boolean {
    return [400, 422].includes(this.status) || /failed to (create typed|convert new object)/.test(this.message);
  }
}

const FULL_ETCD = /database space exceeded/;

function explained(status: number, said: string, isDenied: boolean): [message: string, ...remedies: string[]] {
  if (status === 401)
    return ["The cluster does not accept your credentials.", "Log in again, or check the kubeconfig's user."];
  if (!FULL_ETCD.test(said)) return isDenied ? [said, "Ask for that permission."] : [said];
  return [
    `The cluster's etcd is full, and takes no writes: ${said}`,
    "Have its administrator compact and defragment etcd, or raise its quota, and then disarm its NOSPACE alarm.",
  ];
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** For `.catch`: reads the given statuses as "nothing there", and lets every other failure through. */
export function ignoring(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasStatus(error, ...statuses)) throw error;
    return undefined;
  };
}

function parseStatus(text: string): Untyped {
  try {
    const body = JSON.parse(text);
    return body.kind === "Status" ? body : {};
  } catch {
    return {};
  }
}
