import { expect, test } from "vitest";
import { explainIssues } from "../../src/input/explain-issue.ts";
import { addonSpecSchema } from "../../src/model/addon.ts";
import { closedUntil } from "../../src/model/windows.ts";

const berlin = (schedule, duration) => [{ schedule, duration, timeZone: "Europe/Berlin" }];
const standing = (windows, time) =>
  closedUntil(windows, new Date(time))?.toISOString().replace(":00.000", "") ?? "open";

// In 2027, Berlin's clocks go from 02:00 to 03:00 on 28 March, and from 03:00 to 02:00 on 31 October. Both are at 01:00Z.
test.each([
  ["0 4 * * *", "1h", "2027-03-27T02:59:59Z", "2027-03-27T03:00Z"],
  ["0 4 * * *", "1h", "2027-03-27T03:00:00Z", "open"],
  ["0 4 * * *", "1h", "2027-03-27T03:59:59.900Z", "open"],
  ["0 4 * * *", "1h", "2027-03-27T04:00:00Z", "2027-03-28T02:00Z"],
  ["0 4 * * *", "1h", "2027-03-28T03:30:00Z", "2027-03-29T02:00Z"],
  // A time that is skipped.
  ["30 2 * * *", "1h", "2027-03-28T00:45:00Z", "2027-03-28T01:00Z"],
  ["30 2 * * *", "1h", "2027-03-28T01:59:00Z", "open"],
  ["30 2 * * *", "1h", "2027-03-28T02:00:00Z", "2027-03-29T00:30Z"],
  // A window that spans the change is as long as any other.
  ["0 23 * * SAT", "4h", "2027-03-28T01:59:00Z", "open"],
  ["0 23 * * SAT", "4h", "2027-03-28T02:00:00Z", "2027-04-03T21:00Z"],
  // A time that comes twice.
  ["30 2 * * *", "20m", "2027-10-31T00:40:00Z", "open"],
  ["30 2 * * *", "20m", "2027-10-31T01:40:00Z", "2027-11-01T01:30Z"],
])("%s for %s in Berlin, at %s: %s", (schedule, duration, time, expected) => {
  expect(standing(berlin(schedule, duration), time)).toBe(expected);
});

test("any window will do, the earliest opens next, and the default zone is UTC", () => {
  const windows = [{ schedule: "0 12 * * *", duration: "1h" }, ...berlin("0 12 * * *", "30m")];
  const times = ["09:00", "10:10", "11:00", "12:30"].map((time) => standing(windows, `2027-07-01T${time}Z`));
  expect(times).toEqual(["2027-07-01T10:00Z", "open", "2027-07-01T12:00Z", "open"]);
  expect([standing([], 0), standing(undefined, 0)]).toEqual(["open", "open"]);
});

test.each([
  ["schedule", "at night"],
  ["schedule", "0 0 2 * * *"],
  ["schedule", "0 25 * * *"],
  ["schedule", "0 0 30 2 *"],
  ["schedule", "2027-01-01T02:00:00"],
  ["duration", "0s"],
  ["duration", "4 hours"],
  ["timeZone", "Europe/Berln"],
  ["timeZone", ""],
])("the %s %j is refused by name", (field, value) => {
  const spec = { windows: [{ schedule: "0 2 * * *", duration: "4h", [field]: value }] };
  const { problem } = explainIssues(addonSpecSchema.safeParse(spec).error.issues, addonSpecSchema, spec);
  expect(problem).toContain(`windows[0].${field} `);
});
