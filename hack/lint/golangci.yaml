version: "2"
run:
  timeout: 30m
  relative-path-mode: wd
linters:
  default: standard
  enable:
  - bodyclose
  - copyloopvar
  - depguard
  - errorlint
  - gocognit
  - gocritic
  - misspell
  - nolintlint
  - revive
  - unconvert
  - unparam
  - usestdlibvars
  settings:
    misspell:
      # It is the MQTT broker's name.
      ignore-rules: [mosquitto]
    gocognit:
      min-complexity: 30
    depguard:
      rules:
        # Imports point down the layout in docs/architecture.md. Each rule denies the rows above its own.
        cli:
          files: ["**/pkg/cli/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/app, desc: &up imports point down the layout}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/agentidentity, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/controller, desc: *up}
        internal:
          files: ["**/pkg/internal/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/app, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/cli, desc: *up}
        controllers:
          files: ["**/pkg/internal/controller/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/agentidentity, desc: *up}
        daemon:
          files: ["**/pkg/internal/daemon/**", "**/pkg/agentdevices/**", "!$test"]
          deny:
          - {pkg: k8s.io/kubernetes, desc: &small the daemon runs on every node and must stay small}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/claim, desc: *small}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/agentidentity, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/controller, desc: *up}
        sources:
          files: ["**/pkg/internal/source/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/agentidentity, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/controller, desc: *up}
        checks:
          files: ["**/pkg/internal/checks/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/agentidentity, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/controller, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/source, desc: *up}
        fit:
          files: ["**/pkg/internal/fit/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/agentidentity, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/controller, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/source, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/checks, desc: *up}
        clients:
          files: ["**/pkg/internal/claim/**", "**/pkg/internal/audit/**", "**/pkg/internal/watch/**", "**/pkg/internal/objectfile/**", "**/pkg/internal/preflight/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/agentidentity, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/controller, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/source, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/checks, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/fit, desc: *up}
        core:
          files: ["**/pkg/internal/core/**", "!$test"]
          list-mode: lax
          allow:
          - agent-scheduler.io/agent-scheduler/pkg/internal/core
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal, desc: *up}
        status:
          files: ["**/pkg/internal/core/status/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/plan, desc: *up}
        disruption:
          files: ["**/pkg/internal/core/disruption/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/plan, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/status, desc: *up}
        outage:
          files: ["**/pkg/internal/core/outage/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/plan, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/status, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption, desc: *up}
        observe:
          files: ["**/pkg/internal/core/observe/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/plan, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/status, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/outage, desc: *up}
        replicas:
          files: ["**/pkg/internal/core/replicas/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/plan, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/status, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/outage, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/observe, desc: *up}
        placement:
          files: ["**/pkg/internal/core/placement/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/plan, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/status, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/outage, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/observe, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas, desc: *up}
        facts:
          files: ["**/pkg/internal/core/room/**", "**/pkg/internal/core/match/**", "**/pkg/internal/core/ledger/**", "**/pkg/internal/core/lineage/**", "**/pkg/internal/core/agentrequest/**", "**/pkg/internal/core/owners/**", "**/pkg/internal/core/volumes/**", "**/pkg/internal/core/overrides/**", "**/pkg/internal/core/successor/**", "**/pkg/internal/core/discovery/**", "**/pkg/internal/core/services/**", "**/pkg/internal/core/lockout/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/plan, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/status, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/outage, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/observe, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/placement, desc: *up}
        compile:
          files: ["**/pkg/internal/core/compile/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/plan, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/status, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/outage, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/observe, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/placement, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/room, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/match, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/owners, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides, desc: *up}
        roster:
          files: ["**/pkg/internal/core/roster/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/plan, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/status, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/outage, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/observe, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/placement, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/room, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/match, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/owners, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/core/compile, desc: *up}
        helpers:
          files: ["**/pkg/internal/core/text/**", "**/pkg/internal/core/kube/**", "**/pkg/internal/core/history/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler, desc: these know nothing of agents}
        arithmetic:
          files: ["**/pkg/internal/core/arithmetic/**", "!$test"]
          list-mode: lax
          allow:
          - agent-scheduler.io/agent-scheduler/pkg/internal/core/text
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler, desc: it knows nothing of agents}
        public:
          files: ["**/pkg/apis/**", "**/pkg/assignment/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/app, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/cli, desc: *up}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal, desc: *up}
        pure:
          files: ["**/pkg/internal/core/**", "!$test"]
          deny:
          - {pkg: k8s.io/client-go, desc: &pure "core has no clients, timers or files"}
          - {pkg: sigs.k8s.io/controller-runtime, desc: *pure}
          - {pkg: k8s.io/utils/clock, desc: *pure}
          - {pkg: net, desc: *pure}
          - {pkg: os, desc: *pure}
          - {pkg: go.yaml.in/yaml, desc: *pure}
        tests:
          files: ["**/pkg/**", "**/cmd/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/test, desc: the product must not import its tests}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/rostertest, desc: the product must not import its tests}
          - {pkg: agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest, desc: the product must not import its tests}
  exclusions:
    presets: [std-error-handling]
    rules:
    - linters: [revive]
      text: "empty-block"
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [agent-scheduler.io]
