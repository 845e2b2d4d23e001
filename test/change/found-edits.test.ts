import fc from "fast-check";
import { expect, test } from "vitest";
import { foundEdits, looksSecret } from "../../src/change/found-edits.ts";
import { edited, pathOf, pointerOf } from "../../src/change/strict-patch.ts";
import { object } from "../support/objects.ts";

const pod = (spec) => object("apps/v1", "Deployment", "app", { spec: { template: { spec } } });
const main = (fields) => pod({ containers: [{ name: "main", ...fields }] });
const written = (edits) => edits.map((edit) => ({ ...edit, path: pathOf(pointerOf(edit.path)) }));
/** What a later release becomes under the edits that were found in an earlier one. */
const carried = (release, live, later) => edited(later, written(foundEdits(release, live)));

test("the edits of any live object turn its manifest into it", () => {
  const word = fc.constantFrom("a", "b", "--c", "2");
  const item = fc.record({ name: fc.constantFrom("x", "y", "z", "a/b"), value: word });
  const spec = fc.record({
    tolerations: fc.uniqueArray(fc.record({ key: word }), { minLength: 1, selector: ({ key }) => key }),
    containers: fc.tuple(
      fc.record(
        {
          name: fc.constant("main"),
          args: fc.array(word, { minLength: 1 }),
          env: fc.uniqueArray(item, { minLength: 1, selector: ({ name }) => name }),
        },
        { requiredKeys: ["name"] },
      ),
    ),
  });
  const holds = (ours, theirs) => {
    expect(carried(pod(ours), pod(theirs), pod(ours))).toEqual({ object: pod(theirs), misfits: [], overriding: [] });
  };
  fc.assert(fc.property(spec, spec, holds), { seed: 1, numRuns: 500 });
});

test("edited arguments keep their places, or do not fit", () => {
  const args = (text) => main({ args: text.split(" ") });
  const [release, live] = ["--conf a --workers 2 --retries 2", "--conf b --workers 2 --retries 5"].map(args);
  expect(carried(release, live, args("--new x --conf a --workers 2 --retries 2")).object).toEqual(
    args("--new x --conf b --workers 2 --retries 5"),
  );
  expect(carried(release, live, args("--conf c --workers 2 --retries 2")).misfits).toHaveLength(1);
});

test("items that were only reordered still follow their release", () => {
  const inits = (image, ...names) => pod({ initContainers: names.map((name) => ({ name, image })) });
  expect(carried(inits("box:1", "a", "b"), inits("box:1", "b", "a"), inits("box:2", "a", "b")).object).toEqual(
    inits("box:2", "b", "a"),
  );
});

test("a volume of another type loses the release's", () => {
  const [release, live] = [{ emptyDir: {} }, { persistentVolumeClaim: { claimName: "data" } }].map((type) =>
    pod({ volumes: [{ name: "data", ...type }] }),
  );
  expect(carried(release, live, release).object).toEqual(live);
});

test.each([
  [{ env: [{ name: "FOO", value: "bar" }] }, { env: [{ name: "FOO", value: "baz" }] }, 1],
  [{ resources: { limits: { memory: "1Gi" } } }, { resources: { limits: { memory: "2Gi" } } }, 1],
  [{ resources: { limits: { memory: "1Gi" } } }, { resources: { limits: { cpu: "1", memory: "1024Mi" } } }, 0],
])("an added %o that meets %o is known to override it %i times", (mine, later, count) => {
  expect(carried(main({}), main(mine), main(later)).overriding).toHaveLength(count);
});

test.each([
  [{ args: ["--serve", "--pdns-api-key=abc"] }, [true]],
  [{ args: ["--serve", "--tsig-secret", "abc", "--zone", "a"] }, [false, true, false, false]],
  [{ args: ["--serve"], env: [{ name: "DB_PASS", value: "abc" }] }, [true]],
  [{ args: ["--serve"], env: [{ name: "HEADER", value: "Bearer abc" }] }, [true]],
  [{ args: ["--serve"], env: [{ name: "SLACK", value: "https://hooks.slack.com/services/abc" }] }, [true]],
  [{ args: ["--serve"], env: [{ name: "BYPASS", value: "abc" }] }, [false]],
])("of %j, these edits look secret: %j", (fields, expected) => {
  const edits = foundEdits(main({ args: ["--serve"] }), main(fields));
  expect(edits.map((edit, index) => looksSecret(main({}), edit, edits[index - 1]))).toEqual(expected);
});
