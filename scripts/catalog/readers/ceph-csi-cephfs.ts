export { default } from "./ceph-csi.ts";
