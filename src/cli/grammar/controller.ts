import { type Command, InvalidArgumentError, Option } from "commander";
import { duration } from "./changing.ts";
import {
  type CatalogOptions,
  type ClusterOptions,
  type OutputOptions,
  withCatalog,
  withCluster,
  withExamples,
  withFile,
  withOutput,
  withSubject,
} from "./options.ts";
import { type RenderingOptions, withRendering } from "./request-options.ts";

export interface ControllerOptions extends ClusterOptions, CatalogOptions, RenderingOptions {
  statusOnly?: boolean;
  listen?: { host?: string; port: number };
  interval?: number;
  timeout?: number;
  logLevel: string;
}

export interface RbacOptions extends ClusterOptions, CatalogOptions, RenderingOptions, OutputOptions {
  file?: string[];
  kubeVersion?: string;
  snapshot?: string;
  statusOnly?: boolean;
}

function address(text: string): ControllerOptions["listen"] {
  const [, host, port] = /^\[?(.*?)\]?:(\d{1,5})$/.exec(text) ?? [];
  if (!port || Number(port) > 65_535)
    throw new InvalidArgumentError("Write it like 127.0.0.1:9713, or :9713 for every address.");
  return { host: host || undefined, port: Number(port) };
}

export function addControllerCommands(program: Command): void {
  const levels = ["debug", "info", "warn", "error"];
  const controller = program
    .command("controller")
    .description("keep the cluster's Addons as their specs say, until stopped")
    .option("--status-only", "write nothing but the status of Addons and Catalogs")
    .option("--listen <host:port>", "serve /healthz, /readyz and /metrics there", address)
    .option("--interval <duration>", "between polls of the catalogs (default: 1m)", duration)
    .option(
      "--timeout <duration>",
      "for each step of an Addon that sets none (default: the package's, else 5m)",
      duration,
    )
    .addOption(new Option("--log-level <level>", "of the JSON lines on standard error").choices(levels).default("info"))
    .action(async (options) => (await import("../commands/controller.ts")).controller(options));
  withExamples(
    withRendering(withCatalog(withCluster(controller))),
    "controller --listen 127.0.0.1:9713",
    "controller --status-only",
  );

  const approve = program
    .command("approve")
    .description("let the controller carry out a plan that waits for approval")
    .argument("<plan>", "an InstallPlan, as kubectl get installplans names it")
    .action(async (name, options) => (await import("../commands/approve.ts")).approve(name, options));
  withExamples(withOutput(withCluster(approve)), "approve coredns-5d41402abc");

  const rbac = program
    .command("rbac")
    .description("print the roles that the controller needs for a set of add-ons, in place of cluster-admin")
    .argument("[addons...]", "add-ons that are wanted beside the cluster's, each as NAME or NAME@RANGE")
    .option("--status-only", "only what controller --status-only needs")
    .action(async (names, options) => (await import("../commands/rbac.ts")).rbac(names, options));
  withExamples(
    withOutput(withRendering(withCatalog(withSubject(withFile(rbac)))), ["yaml", "json"]),
    "rbac -f addons.yaml | kubectl apply -f -",
    "rbac metrics-server --kube-version 1.34",
  );
}
