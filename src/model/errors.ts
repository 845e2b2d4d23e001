/** Each error code with the exit status that goes with it. Both are stable. */
const EXIT_STATUS = {
  internal: 1,
  "step-failed": 1,
  "search-timeout": 1,
  "cluster-unreachable": 1,
  "cluster-error": 1,
  "fetch-failed": 1,
  "program-missing": 1,
  "sandbox-failed": 1,

  usage: 2,
  "invalid-input": 2,
  "unknown-addon": 2,
  "invalid-package": 2,
  "render-failed": 2,
  "limit-exceeded": 2,
  "unsupported-format": 2,
  "confirmation-required": 2,

  "no-plan": 3,
  refused: 3,
  unchecked: 3,
  untrusted: 3,
  forbidden: 3,
  "not-owned": 3,
  "data-at-risk": 3,
  "stale-plan": 3,
  "damaged-state": 3,
  busy: 3,

  paused: 4,

  "changes-remain": 5,
  interrupted: 5,
  "lease-lost": 5,
} as const;

/** The exit status of a plan that is printed, and in which something has to be settled before it is run. */
export const UNCHECKED = 7;

export type ErrorCode = keyof typeof EXIT_STATUS;

export interface Place {
  file: string;
  line?: number;
  column?: number;
}

export interface ErrorDetails {
  remedies?: string[];
  /** Put before the message as `file:line:column: `. */
  place?: Place;
  /** The add-ons that the error is about. */
  addons?: string[];
  /** The oldest day on which one of their packages was checked. */
  catalogDate?: string;
  cause?: unknown;
}

/** Every failure that a user can act on. Anything else that is thrown is a bug. */
export class AddonctlError extends Error {
  readonly code: ErrorCode;
  readonly remedies: string[];
  readonly place: Place | undefined;
  readonly addons: string[];
  readonly catalogDate: string | undefined;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(details.place ? `${formatPlace(details.place)}: ${message}` : message, { cause: details.cause });
    this.name = "AddonctlError";
    this.code = code;
    this.remedies = details.remedies ?? [];
    this.place = details.place;
    this.addons = details.addons ?? [];
    this.catalogDate = details.catalogDate;
  }

  get exitStatus(): number {
    return EXIT_STATUS[this.code];
  }
}

export function formatPlace({ file, line, column }: Place): string {
  return [file, line, line && column].filter(Boolean).join(":");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
