import { API_VERSION } from "../model/object.ts";

/** The kinds that addonctl itself reads or writes. */
export const NAMESPACE = { apiVersion: "v1", kind: "Namespace" };
export const SECRET = { apiVersion: "v1", kind: "Secret" };
export const CONFIG_MAP = { apiVersion: "v1", kind: "ConfigMap" };
export const SERVICE = { apiVersion: "v1", kind: "Service" };
export const POD = { apiVersion: "v1", kind: "Pod" };
export const NODE = { apiVersion: "v1", kind: "Node" };
export const EVENT = { apiVersion: "v1", kind: "Event" };
export const PVC = { apiVersion: "v1", kind: "PersistentVolumeClaim" };
export const VOLUME = { apiVersion: "v1", kind: "PersistentVolume" };
export const LEASE = { apiVersion: "coordination.k8s.io/v1", kind: "Lease" };
export const CRD = { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition" };
export const API_SERVICE = { apiVersion: "apiregistration.k8s.io/v1", kind: "APIService" };
export const WEBHOOK_CONFIGURATIONS = ["Mutating", "Validating"].map((prefix) => ({
  apiVersion: "admissionregistration.k8s.io/v1",
  kind: `${prefix}WebhookConfiguration`,
}));
export const ADDON = { apiVersion: API_VERSION, kind: "Addon" };
export const CATALOG = { apiVersion: API_VERSION, kind: "Catalog" };
export const INSTALL_PLAN = { apiVersion: API_VERSION, kind: "InstallPlan" };
