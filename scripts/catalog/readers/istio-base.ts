export { default } from "./istio.ts";
