// The pure folders take the date as an input, and it comes from here.
import { dayOf } from "../model/duration.ts";
import type { PlanRequest } from "../model/state.ts";

export const today = (): string => dayOf(new Date());

/** The request with today's date, if it needs one and names none. */
export function dated(request: PlanRequest): PlanRequest {
  return request.maintained ? { ...request, today: request.today ?? today() } : request;
}
