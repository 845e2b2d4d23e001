// graphlib's entry point loads all of its algorithms, and only the graph is used.
declare module "graphlib/lib/graph.js" {
  import { Graph } from "graphlib";
  export default Graph;
}

declare module "graphlib/lib/alg/components.js" {
  import { alg } from "graphlib";
  export default alg.components;
}
