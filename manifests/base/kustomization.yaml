# Generated from manifests/chart by make manifests. Do not edit.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- rbac.yaml
- tenant-roles.yaml
- policy.yaml
- account-policy.yaml
- workload-policy.yaml
- inject-guard.yaml
- priorityclass.yaml
- deployment.yaml
