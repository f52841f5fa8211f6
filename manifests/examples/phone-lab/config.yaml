# A test runner for each phone that is plugged in. manifests/discovery/ labels a phone as
# usb.example.com/<serial>=<vendor>_<product>.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: agent-scheduler
  pluginConfig:
  - name: AgentIdentity
    args:
      pools:
      - name: runners
        namespace: lab
        podSelector: {matchLabels: {app: runner}}
        deployment: runner
        hardwareLostAfter: 30s      # a runner whose phone is unplugged stops, or follows it to another host
        agents:
        - name: phone-${id}
          each: {device: phone}
          devices:                  # any phone of Google's or Samsung's
          - {name: phone, label: usb.example.com/*, values: [18d1_*, 04e8_*]}
