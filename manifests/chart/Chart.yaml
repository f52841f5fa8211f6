apiVersion: v2
name: agent-scheduler
description: A Kubernetes scheduler that gives each pod of a Deployment one identity from a list
type: application
# make manifests copies both from hack/VERSION.
version: 0.3.0
appVersion: v0.3.0
kubeVersion: ">=1.34.0-0"
