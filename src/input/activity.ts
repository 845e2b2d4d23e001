// What the process is busy reading. Only the command line looks, to show it on a terminal.

export interface Activity {
  label: string;
  /** How far it has come, such as `40 of 109`. The work keeps it current. */
  detail?: string;
  since: number;
}

/** The oldest first. */
export const activities = new Set<Activity>();

/** Told of each `advance`, since no timer fires during work that never waits. */
export const watchers = new Set<() => void>();

/** Says how far the newest activity has come. */
export function advance(detail: string): void {
  const newest = [...activities].at(-1);
  if (newest) newest.detail = detail;
  for (const watcher of watchers) watcher();
}

export async function activity<T>(label: string, work: (own: Activity) => Promise<T>): Promise<T> {
  const own = { label, since: Date.now() };
  activities.add(own);
  try {
    return await work(own);
  } finally {
    activities.delete(own);
  }
}
