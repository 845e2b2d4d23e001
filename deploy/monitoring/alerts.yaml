# Without the Prometheus Operator, `spec` is a rule file as it stands.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: addonctl
  namespace: addonctl-system
spec:
  groups:
    - name: addonctl
      rules:
        - alert: AddonctlHasNoLeader
          expr: absent(addonctl_leader == 1)
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: No addonctl controller leads, so add-ons are neither moved nor repaired.
            description: Read the logs of the Deployment addonctl-system/addonctl-controller.
        - alert: AddonUnhealthy
          expr: max by (addon) (addonctl_addon_condition{type="Ready", reason="NotHealthy"}) == 0
          for: 10m
          labels: { severity: critical }
          annotations:
            summary: The add-on {{ $labels.addon }} is not healthy.
            description: addonctl status {{ $labels.addon }} names the objects.
        - alert: AddonStepFailed
          expr: max by (addon) (addonctl_addon_condition{type="Ready", reason="StepFailed"}) == 0
          for: 1m
          labels: { severity: warning }
          annotations:
            summary: A step of the add-on {{ $labels.addon }} has failed.
            description: kubectl describe addon {{ $labels.addon }} says why, and whether it was undone.
        # Every reason that is neither a wait nor one of the two above.
        - alert: AddonCannotBeApplied
          expr: >-
            max by (addon) (addonctl_addon_condition{type="Ready",
            reason!~"NotHealthy|StepFailed|Progressing|AwaitingApproval|OutsideWindow|Suspended|Blocked"}) == 0
          for: 15m
          labels: { severity: warning }
          annotations:
            summary: The add-on {{ $labels.addon }} cannot be made as its spec says.
            description: kubectl describe addon {{ $labels.addon }} says why.
        - alert: AddonWaitsForSomeone
          expr: max by (addon, reason) (addonctl_addon_condition{type="Progressing", reason=~"AwaitingApproval|Blocked"}) == 0
          for: 24h
          labels: { severity: info }
          annotations:
            summary: The add-on {{ $labels.addon }} has been {{ $labels.reason }} for a day.
            description: kubectl describe addon {{ $labels.addon }} says what it waits for.
        - alert: AddonDrifted
          expr: max by (addon) (addonctl_addon_condition{type="Drifted"}) == 1
          for: 1h
          labels: { severity: info }
          annotations:
            summary: The add-on {{ $labels.addon }} has drifted, and has not been repaired.
            description: addonctl status {{ $labels.addon }} names the fields.
        - alert: AddonctlCatalogUnreadable
          expr: max by (catalog) (addonctl_catalog_ready) == 0
          for: 1h
          labels: { severity: warning }
          annotations:
            summary: The catalog {{ $labels.catalog }} cannot be read.
            description: kubectl describe catalogs.addonctl.dev {{ $labels.catalog }} says why.
