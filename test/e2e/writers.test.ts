// One sandbox serves all of these.
import "./writers/fields.ts";
import "./writers/repairs.ts";
import "./writers/crds.ts";
import "./writers/ca-jobs.ts";
