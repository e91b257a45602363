# Example rules. Each alert has a row in docs/monitoring.md, which says what to do.
# `namespace` is that of the scraped Pods. Replicas report alike, so each rule merges them.
groups:
  - name: taildeck-fleet
    rules:
      # Without the reason, since a change of cause must not restart the wait.
      - alert: TaildeckServiceDown
        expr: max by (namespace, tailnet, kind, service_namespace, service_name) (taildeck_service_health{status="Down"})
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.service_namespace }}/{{ $labels.service_name }} is down."
      - alert: TaildeckServiceDegraded
        expr: max by (namespace, tailnet, kind, service_namespace, service_name) (taildeck_service_health{status="Degraded"})
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.service_namespace }}/{{ $labels.service_name }} is degraded."
      - alert: TaildeckHealthUnknown
        expr: count by (namespace, tailnet) (max by (namespace, tailnet, kind, service_namespace, service_name) (taildeck_service_health{status="Unknown"}))
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: "The health of {{ $value }} Services on the tailnet {{ $labels.tailnet }} is unknown."
      - alert: TaildeckProxyGroupUnhealthy
        expr: max by (namespace, tailnet, proxy_group) (taildeck_proxy_group_health{status=~"Down|Degraded"})
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "ProxyGroup {{ $labels.proxy_group }} is down or degraded."
      - alert: TaildeckConnectorUnhealthy
        expr: max by (namespace, tailnet, connector) (taildeck_connector_health{status=~"Down|Degraded"})
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "Connector {{ $labels.connector }} is down or degraded."
      - alert: TaildeckRecorderUnhealthy
        expr: max by (namespace, tailnet, recorder) (taildeck_recorder_health{status=~"Down|Degraded"})
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "Recorder {{ $labels.recorder }} is down or degraded."
      - alert: TaildeckPeerRelayUnhealthy
        expr: max by (namespace, tailnet, peer_relay) (taildeck_peer_relay_health{status=~"Down|Degraded"})
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "PeerRelay {{ $labels.peer_relay }} is down or degraded."
      - alert: TaildeckPolicyNotEnforced
        expr: max by (namespace, policy_namespace) (taildeck_proxy_group_policy_health{reason="PolicyNotEnforced"})
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The ProxyGroupPolicies of the namespace {{ $labels.policy_namespace }} are not enforced."

  - name: taildeck-operator
    rules:
      # Unlike absent(), this is silent where only the console is installed.
      - alert: TaildeckNoLeader
        expr: count by (namespace) (last_over_time(taildeck_leader[1d])) unless on (namespace) taildeck_leader == 1
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: No replica of the operator leads, so no change is applied.
      - alert: TaildeckOperatorHeld
        expr: max by (namespace, reason) (taildeck_hold{reason!="ObserveOnly"}) == 1
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "The operator writes nothing: {{ $labels.reason }}."
      - alert: TaildeckWatchStale
        expr: max by (namespace) (taildeck_watch_age_seconds) > 120
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: A replica of the operator has stopped hearing from Kubernetes.
      - alert: TaildeckQueueStuck
        expr: max by (namespace, kind) (taildeck_queue_oldest_seconds) > 300
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "A {{ $labels.kind }} has waited over five minutes for the operator."
      - alert: TaildeckReconcilesFailing
        expr: |
          sum by (namespace, kind) (rate(taildeck_reconcile_duration_seconds_count{result="failed"}[30m]))
            / sum by (namespace, kind) (rate(taildeck_reconcile_duration_seconds_count[30m])) > 0.25
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: "Over a quarter of the operator's passes for {{ $labels.kind }} fail."
      # A 404 or a 400 is an answer about one object, and an empty code is no answer.
      - alert: TaildeckControlApiFailing
        expr: |
          sum by (namespace, tailnet) (rate(taildeck_control_api_requests_total{code=~"|401|403|429|5.."}[5m]))
            / sum by (namespace, tailnet) (rate(taildeck_control_api_requests_total[5m])) > 0.25
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: 'Over a quarter of the operator''s calls to the tailnet {{ or $labels.tailnet "(default)" }} fail.'

  - name: taildeck-console
    rules:
      - alert: TaildeckConsoleMissing
        expr: |
          count by (namespace) (last_over_time(taildeck_console_watch_age_seconds{resource="services"}[1d]))
            unless on (namespace) taildeck_console_watch_age_seconds
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: The console is not being scraped, so no alert about a Service can fire.
      - alert: TaildeckConsoleNotice
        expr: max by (namespace, tailnet, reason) (taildeck_console_notice{severity!="info", reason!="ObserveOnly"})
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The console reports {{ $labels.reason }}{{ with $labels.tailnet }} for the tailnet {{ . }}{{ end }}."
