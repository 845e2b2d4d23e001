import { setMaxListeners } from "node:events";

/** Fires with the first of the given signals. Hundreds of requests may listen to it at once. */
export function anySignal(...signals: (AbortSignal | undefined)[]): AbortSignal {
  const signal = AbortSignal.any(signals.filter((each) => each !== undefined));
  setMaxListeners(0, signal);
  return signal;
}

/** Node 20 collects an `AbortSignal.timeout` that only an `AbortSignal.any` refers to, which then never fires. */
export function signalAfter(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms).unref();
  return controller.signal;
}
