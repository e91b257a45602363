function template(id: string, about: { title: string; description: string }, spec: string) {
  const yaml = `apiVersion: tailscale.com/v1alpha1\nkind: ProxyClass\nmetadata:\n  name: ${id}\nspec:${spec}`;
  return { id, ...about, yaml };
}

/** Starting points for a new class. */
export const classTemplates = [
  template(
    "unprivileged",
    {
      title: "Unprivileged",
      description:
        "Runs the proxy with network capabilities instead of privileges. Needs a device plugin that hands out /dev/net/tun.",
    },
    `
  statefulSet:
    pod:
      # The init container stays privileged: it turns on IP forwarding, then exits.
      tailscaleContainer:
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            add: [NET_ADMIN, NET_RAW]
        resources:
          limits:
            # The name under which your device plugin offers /dev/net/tun.
            squat.ai/tun: 1
`,
  ),
  template(
    "high-priority",
    {
      title: "High priority and spread",
      description:
        "Schedules proxies first, evicts them last, and spreads them over zones and nodes so that one failure leaves replicas running.",
    },
    `
  statefulSet:
    pod:
      # Built into Kubernetes. Name a PriorityClass of your own if you have one.
      priorityClassName: system-cluster-critical
      tailscaleContainer:
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              tailscale.com/managed: "true"
          # Counts the replicas of each ProxyGroup by themselves.
          matchLabelKeys: [tailscale.com/parent-resource]
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              tailscale.com/managed: "true"
          matchLabelKeys: [tailscale.com/parent-resource]
`,
  ),
  template(
    "metrics",
    {
      title: "Metrics",
      description: "Serves Prometheus metrics on port 9002 of each Pod, and keeps the debug port closed.",
    },
    `
  metrics:
    enable: true
  statefulSet:
    pod:
      tailscaleContainer:
        # Without this, metrics also open the debug endpoint on port 9001.
        debug:
          enable: false
`,
  ),
];
