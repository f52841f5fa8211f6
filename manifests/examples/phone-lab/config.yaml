# A test runner for each phone. manifests/discovery/ labels a phone as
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
        defaults:
          devices:
          - {name: phone, label: usb.example.com/*, values: [18d1_*, 04e8_*], notIds: [R58M40CRACKED]}
        agents:
        - name: smoke{1..2}         # any phone
        - name: pixel
          devices: [{name: phone, values: [18d1_*]}]
        - name: calls               # two phones on one host
          priority: 1
          devices:
          - {name: callee, label: usb.example.com/*, values: [04e8_*], notIds: [R58M40CRACKED]}
