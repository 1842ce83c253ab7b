export * as dot from "./dot.ts";
export * as jflap from "./jflap.ts";
