import { vi } from "vitest";

/** Repeats a check until it stops throwing, with patience for a busy machine, and gives what it returned. */
export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 100 });
