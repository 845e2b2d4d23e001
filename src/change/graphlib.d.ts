// graphlib's entry point loads all of its algorithms, and only the graph is used.
declare module "graphlib/lib/graph.js" {
  import { Graph } from "graphlib";
  export default Graph;
}
