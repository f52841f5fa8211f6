# Rules for Node Feature Discovery. Change example.com to a domain of your own,
# and the vendors to those of your hardware.
apiVersion: nfd.k8s-sigs.io/v1alpha1
kind: NodeFeatureRule
metadata:
  name: agent-devices
spec:
  rules:
  # One label for each USB device: usb.example.com/<serial>=<vendor>_<product>.
  - name: usb devices by serial
    labelsTemplate: |
      {{ range .usb.device }}usb.example.com/{{ .serial }}={{ .vendor }}_{{ .device }}
      {{ end }}
    matchFeatures:
    - feature: usb.device
      matchExpressions:
        vendor: {op: In, value: ["18d1", "04e8"]}
        # Without this, one device that has no serial would fail the whole rule.
        serial: {op: Exists}
  # One label for each model of PCI display adapter: pci.example.com/<vendor>_<product>=<class>.
  # Discovery knows no serial for these, so two cards of one model are one device.
  - name: pci devices by model
    labelsTemplate: |
      {{ range .pci.device }}pci.example.com/{{ .vendor }}_{{ .device }}={{ .class }}
      {{ end }}
    matchFeatures:
    - feature: pci.device
      matchExpressions:
        class: {op: InRegexp, value: ["^03"]}
        vendor: {op: In, value: ["10de", "1002"]}
