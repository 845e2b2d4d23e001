export { default } from "./karpenter.ts";
