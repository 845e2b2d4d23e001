import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/global-setup.ts"],
    // No test may ever reach the cluster of whoever runs the suite.
    env: { KUBECONFIG: "/nonexistent/kubeconfig", NO_COLOR: "1" },
    testTimeout: 180_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
  },
});
