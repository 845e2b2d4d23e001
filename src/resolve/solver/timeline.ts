/** A point in time. `time` always satisfies every ordering that is imposed. */
export class Moment<Label = undefined> {
  time = 0;
  readonly later: Ordering<Label>[] = [];
  raisedBy: Ordering<Label> | undefined = undefined;
}

/** `first` is no later than `second` or, with a gap of 1, strictly earlier. */
export interface Ordering<Label = undefined> {
  first: Moment<Label>;
  second: Moment<Label>;
  gap: 0 | 1;
  label?: Label;
}

/** Imposes an ordering. If it would put a moment before itself, nothing changes, and that cycle is returned. */
export function impose<Label>(ordering: Ordering<Label>): Ordering<Label>[] | undefined {
  const { first, second, gap } = ordering;
  const cycle = second.time < first.time + gap ? postpone(ordering) : undefined;
  if (!cycle) first.later.push(ordering);
  return cycle;
}

/** Takes back the ordering that was imposed last. The times need no change, since they satisfy the rest. */
export function retract<Label>(ordering: Ordering<Label>): void {
  ordering.first.later.pop();
}

function postpone<Label>(added: Ordering<Label>): Ordering<Label>[] | undefined {
  const raised: [Moment<Label>, number][] = [];
  const queue = [added];
  for (const ordering of queue) {
    const { first, second, gap } = ordering;
    if (second.time >= first.time + gap) continue;
    if (second === added.first) {
      for (const [moment, time] of raised.reverse()) moment.time = time;
      return cycleThrough(added, ordering);
    }
    raised.push([second, second.time]);
    second.time = first.time + gap;
    second.raisedBy = ordering;
    for (const next of second.later) if (next.second.time < second.time + next.gap) queue.push(next);
  }
  return undefined;
}

function cycleThrough<Label>(added: Ordering<Label>, closing: Ordering<Label>): Ordering<Label>[] {
  const cycle = [added];
  for (let link: Ordering<Label> | undefined = closing; link && link !== added; link = link.first.raisedBy) {
    cycle.push(link);
  }
  return cycle;
}
