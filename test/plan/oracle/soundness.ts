import assert from "node:assert/strict";
import { isSubset } from "./world.ts";

/** Fails unless the steps are valid in every order that they allow. Returns the state that they end in. */
export function checkSound(world, steps) {
  const units = unitsOf(steps);
  const states = new Map([[0, world.start]]);
  for (const [done, state] of states) {
    const ready = units.filter(({ bit, waits }) => !(done & bit) && (waits & done) === waits);
    const isKubernetesReady = ready.some(({ members }) => members[0].action === "kubernetes");
    assert(!isKubernetesReady || ready.length === 1, "a step can run beside a Kubernetes step");
    for (const unit of ready) states.set(done | unit.bit, checkUnit(world, state, unit.members));
  }
  for (const { bit, members } of units) checkWhole(world, states.get(bit - 1), members);
  const end = states.get(2 ** units.length - 1);
  assert(end, "the steps wait for each other");
  assert(end.minor === world.target && world.meetsWishes(end), "the plan does not end as wished");
  return end;
}

function unitsOf(steps) {
  const units = [];
  for (const [index, step] of steps.entries()) {
    assert(step.reason && !step.reason.includes("undefined"), "a step has no reason");
    if (step.group && step.group === steps[index - 1]?.group) units.at(-1).members.push(step);
    else units.push({ bit: 1 << units.length, members: [step], waits: 0 });
    for (const id of step.after) {
      const awaited = units.find(({ members }) => members.some((member) => member !== step && member.id === id));
      assert(awaited, "a step waits for one that is not before it");
      if (awaited !== units.at(-1)) units.at(-1).waits |= awaited.bit;
    }
  }
  const groups = units.flatMap(({ members }) => members[0].group ?? []);
  assert.equal(new Set(groups).size, groups.length, "a group's steps are not adjacent");
  assert(
    units.every(({ members }) => !members[0].group || members.length > 1),
    "a group has one step",
  );
  return units;
}

function checkUnit(world, before, members) {
  assert.equal(new Set(members.map(({ addon }) => addon)).size, members.length, "a group moves an add-on twice");
  for (const [index, step] of members.entries()) checkStep(world, before, step, index);
  const after = applied(world, before, members);
  assert(isSubset(world.breaches(after), world.breaches(before)), `step ${members[0].id} adds a breach`);
  return after;
}

function checkWhole(world, before, members) {
  const after = applied(world, before, members);
  const addsNoBreach = (from, to) => isSubset(world.breaches(to), world.breaches(from));
  for (let bits = 1; bits < 2 ** members.length - 1; bits++) {
    const part = members.filter((_, index) => bits & (1 << index));
    const between = applied(world, before, part);
    const stillReady = between.minor === after.minor || (world.mayRaiseKubernetes(between) && world.hasLeft(between));
    assert(!(addsNoBreach(before, between) && addsNoBreach(between, after) && stillReady), "a group can be split");
  }
}

function checkStep(world, state, { action, addon: name, from, to }, place) {
  if (action === "kubernetes") {
    assert.deepEqual([place, from, to], [0, `1.${state.minor}`, `1.${state.minor + 1}`]);
    assert(world.mayRaiseKubernetes(state), "Kubernetes moves too early");
    assert(world.hasLeft(state), "Kubernetes moves under a version that is older than the catalog");
    return;
  }
  const index = world.addons.findIndex((addon) => addon.name === name);
  const addon = world.addons[index];
  assert.equal(from ?? null, state.versions[index], "a step starts from another version");
  assert(world.hops(addon, from).includes(to ?? null), `${name} has no edge from ${from} to ${to}`);
  const isUp = addon.order.indexOf(from) < addon.order.indexOf(to);
  assert.equal(action, !from ? "install" : !to ? "remove" : isUp ? "upgrade" : "downgrade");
}

function applied(world, { minor, versions }, steps) {
  const moved = (name) => steps.find(({ addon }) => addon === name);
  return {
    minor: minor + Number(steps.some(({ action }) => action === "kubernetes")),
    versions: world.addons.map(({ name }, index) => (moved(name) ? (moved(name).to ?? null) : versions[index])),
  };
}
