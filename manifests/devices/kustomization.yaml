# Generated from manifests/chart by make manifests. Do not edit.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- devices-policy.yaml
- devices.yaml
- devices-rbac.yaml
