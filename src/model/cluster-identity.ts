import * as z from "zod";

export const clusterIdentitySchema = z.strictObject({
  context: z.string().describe("The kubeconfig context by which it was reached."),
  server: z.string(),
  uid: z.string().optional().describe("Of its namespace kube-system. Absent: that could not be read."),
});

export type ClusterIdentity = z.infer<typeof clusterIdentitySchema>;

export const describeCluster = ({ context, server }: ClusterIdentity): string => `${context} (${server})`;

/** One cluster has many addresses, and tunnels give many clusters one. So the address counts only for want of a UID. */
export function isSameCluster(a: ClusterIdentity, b: ClusterIdentity): boolean {
  return a.uid && b.uid ? a.uid === b.uid : a.server === b.server;
}
