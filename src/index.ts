export { AddonctlError, type ErrorCode } from "./model/errors.ts";
