import { defineConfig } from "vitest/config";

// One file at a time: the limits tests measure memory, and the package test rebuilds lib/.
export default defineConfig({
  test: { include: ["tests/api/*.test.js"], testTimeout: 180_000, fileParallelism: false },
});
