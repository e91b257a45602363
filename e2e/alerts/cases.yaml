# For `promtool test rules`. A check without exp_alerts expects silence.
rule_files: [../../deploy/chart/files/alerts.yaml]
tests:
  - name: a Service that is down fires once for two replicas, through a change of cause
    interval: 1m
    input_series:
      - series: taildeck_service_health{pod="a",kind="Service",service_namespace="shop",service_name="web",status="Down",reason="ReplicaGone"}
        values: 1x2 stale
      - series: taildeck_service_health{pod="a",kind="Service",service_namespace="shop",service_name="web",status="Down",reason="ReplicaCrashing"}
        values: _x3 1x4 stale
      - series: taildeck_service_health{pod="b",kind="Service",service_namespace="shop",service_name="web",status="Down",reason="ReplicaCrashing"}
        values: _x3 1x4 stale
      - series: taildeck_service_health{kind="Ingress",service_namespace="shop",service_name="site",status="Degraded"}
        values: 1x40
      - series: taildeck_service_health{kind="Service",service_namespace="shop",service_name="cart",status="Healthy"}
        values: 1x40
      - series: taildeck_service_health{pod="a",tailnet="lab",service_name="one",status="Unknown"}
        values: 1x40
      - series: taildeck_service_health{pod="b",tailnet="lab",service_name="one",status="Unknown"}
        values: 1x40
      - series: taildeck_service_health{pod="a",tailnet="lab",service_name="two",status="Unknown"}
        values: 1x40
    alert_rule_test:
      - { alertname: TaildeckServiceDown, eval_time: 4m }
      - alertname: TaildeckServiceDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical, kind: Service, service_namespace: shop, service_name: web }
            exp_annotations: { summary: Service shop/web is down. }
      - { alertname: TaildeckServiceDown, eval_time: 9m }
      - alertname: TaildeckServiceDegraded
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, kind: Ingress, service_namespace: shop, service_name: site }
            exp_annotations: { summary: Ingress shop/site is degraded. }
      - alertname: TaildeckHealthUnknown
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning, tailnet: lab }
            exp_annotations: { summary: The health of 2 Services on the tailnet lab is unknown. }

  - name: groups and Connectors fire when down or degraded, not while they roll out
    interval: 1m
    input_series:
      - { series: 'taildeck_proxy_group_health{proxy_group="edge",status="Degraded"}', values: 1x10 }
      - { series: 'taildeck_proxy_group_health{proxy_group="new",status="Progressing"}', values: 1x10 }
      - { series: 'taildeck_connector_health{connector="office",status="Down"}', values: 1x10 }
      - { series: 'taildeck_connector_health{connector="exit",status="Healthy"}', values: 1x10 }
    alert_rule_test:
      - alertname: TaildeckProxyGroupUnhealthy
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, proxy_group: edge }
            exp_annotations: { summary: ProxyGroup edge is down or degraded. }
      - alertname: TaildeckConnectorUnhealthy
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, connector: office }
            exp_annotations: { summary: Connector office is down or degraded. }

  - name: Recorders and PeerRelays fire likewise, and policies once for a namespace in which they are not enforced
    interval: 1m
    input_series:
      - { series: 'taildeck_recorder_health{recorder="ssh",status="Down"}', values: 1x10 }
      - { series: 'taildeck_peer_relay_health{peer_relay="eu",status="Degraded"}', values: 1x10 }
      - { series: 'taildeck_peer_relay_health{peer_relay="us",status="Progressing"}', values: 1x10 }
      - series: 'taildeck_proxy_group_policy_health{policy_namespace="shop",policy="a",reason="PolicyNotEnforced"}'
        values: 1x10
      - series: 'taildeck_proxy_group_policy_health{policy_namespace="shop",policy="b",reason="PolicyNotEnforced"}'
        values: 1x10
      - series: 'taildeck_proxy_group_policy_health{policy_namespace="bank",policy="a",reason="PolicyViolated"}'
        values: 1x10
    alert_rule_test:
      - alertname: TaildeckRecorderUnhealthy
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, recorder: ssh }
            exp_annotations: { summary: Recorder ssh is down or degraded. }
      - alertname: TaildeckPeerRelayUnhealthy
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, peer_relay: eu }
            exp_annotations: { summary: PeerRelay eu is down or degraded. }
      - alertname: TaildeckPolicyNotEnforced
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, policy_namespace: shop }
            exp_annotations: { summary: The ProxyGroupPolicies of the namespace shop are not enforced. }

  - name: no leader fires for standbys alone and for an operator that is gone, not for a handover
    interval: 1m
    input_series:
      - { series: 'taildeck_leader{namespace="handover",pod="a"}', values: 1 1 stale }
      - { series: 'taildeck_leader{namespace="handover",pod="b"}', values: 0 0 0 1x10 }
      - { series: 'taildeck_leader{namespace="standby"}', values: 0x10 }
      - { series: 'taildeck_leader{namespace="gone"}', values: 1 1 stale }
    alert_rule_test:
      - alertname: TaildeckNoLeader
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: standby }
            exp_annotations: { summary: "No replica of the operator leads, so no change is applied." }
          - exp_labels: { severity: critical, namespace: gone }
            exp_annotations: { summary: "No replica of the operator leads, so no change is applied." }
      - { alertname: TaildeckConsoleMissing, eval_time: 10m }

  - name: an operator in trouble
    interval: 1m
    input_series:
      - { series: 'taildeck_hold{reason="RestoredCluster"}', values: 1x15 }
      - { series: 'taildeck_hold{reason="ObserveOnly"}', values: 1x15 }
      - { series: 'taildeck_hold{reason="OfficialOperatorRunning"}', values: 0x15 }
      - { series: 'taildeck_watch_age_seconds{resource="services"}', values: 0+60x15 }
      - { series: 'taildeck_watch_age_seconds{namespace="well",resource="services"}', values: 44x15 }
      - { series: 'taildeck_queue_oldest_seconds{kind="Service"}', values: 0+60x15 }
      - { series: 'taildeck_queue_oldest_seconds{kind="Ingress"}', values: 20x15 }
      - {
          series: 'taildeck_reconcile_duration_seconds_count{kind="Service",result="failed"}',
          values: 0+1x35,
        }
      - { series: 'taildeck_reconcile_duration_seconds_count{kind="Service",result="done"}', values: 0+1x35 }
      - {
          series: 'taildeck_reconcile_duration_seconds_count{kind="Ingress",result="failed"}',
          values: 0+1x35,
        }
      - {
          series: 'taildeck_reconcile_duration_seconds_count{kind="Ingress",result="conflict"}',
          values: 0+9x35,
        }
      - { series: 'taildeck_control_api_requests_total{method="GET"}', values: 0+4x15 }
      - { series: 'taildeck_control_api_requests_total{tailnet="lab",code="429"}', values: 0+4x15 }
      - { series: 'taildeck_control_api_requests_total{tailnet="well",code="404"}', values: 0+4x15 }
    alert_rule_test:
      - alertname: TaildeckOperatorHeld
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, reason: RestoredCluster }
            exp_annotations: { summary: "The operator writes nothing: RestoredCluster." }
      - alertname: TaildeckWatchStale
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: A replica of the operator has stopped hearing from Kubernetes. }
      - alertname: TaildeckQueueStuck
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, kind: Service }
            exp_annotations: { summary: A Service has waited over five minutes for the operator. }
      - alertname: TaildeckReconcilesFailing
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, kind: Service }
            exp_annotations: { summary: Over a quarter of the operator's passes for Service fail. }
      - alertname: TaildeckControlApiFailing
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              { summary: Over a quarter of the operator's calls to the tailnet (default) fail. }
          - exp_labels: { severity: warning, tailnet: lab }
            exp_annotations: { summary: Over a quarter of the operator's calls to the tailnet lab fail. }

  - name: a console in trouble, with no operator installed
    interval: 1m
    input_series:
      - {
          series: 'taildeck_console_watch_age_seconds{namespace="gone",resource="services"}',
          values: 5 stale,
        }
      - { series: 'taildeck_console_watch_age_seconds{namespace="well",resource="services"}', values: 5x10 }
      - { series: 'taildeck_console_notice{severity="warning",reason="DatabaseUnreachable"}', values: 1x10 }
      - {
          series: 'taildeck_console_notice{severity="error",reason="TailnetUnusable",tailnet="lab"}',
          values: 1x10,
        }
      - { series: 'taildeck_console_notice{severity="warning",reason="ObserveOnly"}', values: 1x10 }
    alert_rule_test:
      - alertname: TaildeckConsoleMissing
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: gone }
            exp_annotations:
              { summary: "The console is not being scraped, so no alert about a Service can fire." }
      - alertname: TaildeckConsoleNotice
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, reason: DatabaseUnreachable }
            exp_annotations: { summary: The console reports DatabaseUnreachable. }
          - exp_labels: { severity: warning, reason: TailnetUnusable, tailnet: lab }
            exp_annotations: { summary: The console reports TailnetUnusable for the tailnet lab. }
      - { alertname: TaildeckNoLeader, eval_time: 10m }
