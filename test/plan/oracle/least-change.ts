import assert from "node:assert/strict";
import { isSubset } from "./world.ts";

/** Fails if one of the other ends is better than the plan's, by the first measure in which they differ. */
export function checkBestEnd(world, end, ends) {
  const where = (test) => (state) =>
    new Set(world.addons.filter((addon, index) => test(addon, state.versions[index])).map(({ name }) => name));
  let rivals = ends;
  const fewest = (what, setOf) => {
    const own = setOf(end);
    rivals = rivals.filter((rival) => isSubset(setOf(rival), own));
    assert(
      rivals.every((rival) => setOf(rival).size === own.size),
      `another plan has fewer ${what}`,
    );
  };
  const newest = (test) => {
    for (const [index, addon] of world.addons.entries()) {
      if (!test(addon)) continue;
      const lead = ({ versions }) => addon.order.indexOf(versions[index]) - addon.order.indexOf(end.versions[index]);
      assert(
        rivals.every((rival) => lead(rival) <= 0),
        `${addon.name} could end newer`,
      );
      rivals = rivals.filter((rival) => lead(rival) === 0);
    }
  };
  fewest("breaches", (state) => world.breaches(state));
  fewest("unmaintained add-ons", (state) => world.unmaintained(state));
  newest(({ isWanted, isLatest }) => isWanted && isLatest);
  fewest(
    "add-ons moved",
    where(({ isWanted, start }, version) => isWanted && start && version !== start),
  );
  newest(({ isWanted, start }) => isWanted && !start);
  fewest(
    "dependencies",
    where(({ isWanted, start }, version) => !isWanted && !start && version),
  );
  fewest(
    "add-ons left unpruned",
    where(({ isPruned }, version) => isPruned && version),
  );
}

/** Fails if a hop can be left out, or a last hop can go to a newer release. */
export function checkHops(world, end, steps) {
  const stops = world.addons.map(({ name }) => steps.filter(({ addon }) => addon === name).map(({ to }) => to ?? null));
  const worksWith = (changed, course) => {
    const last = course.length > 0 ? course.at(-1) : world.start.versions[changed];
    const wanted = end.versions.with(changed, last).join();
    return world
      .ends((index, version) => (index === changed ? course : stops[index]).includes(version))
      .some(
        (other) =>
          other.minor === end.minor &&
          other.versions.join() === wanted &&
          isSubset(world.unmaintained(other), world.unmaintained(end)) &&
          isSubset(world.breaches(other), world.breaches(end)),
      );
  };
  for (const [index, { name, order, start, isWanted, isLatest, isPruned }] of world.addons.entries()) {
    const course = stops[index];
    const last = course.at(-1);
    const endIsSettled = last === null || (isLatest && (isWanted || isPruned)) || (isWanted && !start);
    for (let hop = 0; hop < course.length - Number(endIsSettled); hop++) {
      assert(!worksWith(index, course.toSpliced(hop, 1)), `${name} need not stop at ${course[hop]}`);
    }
    for (const newer of last ? order.slice(order.indexOf(last) + 1) : []) {
      assert(!worksWith(index, course.with(-1, newer)), `the last hop of ${name} could go to ${newer}`);
    }
  }
}
