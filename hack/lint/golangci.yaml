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
    gocognit:
      min-complexity: 30
    depguard:
      rules:
        pure:
          files: ["**/pkg/internal/core/roster/**", "**/pkg/internal/core/match/**", "**/pkg/internal/core/ledger/**", "**/pkg/internal/core/room/**"]
          deny:
          - {pkg: k8s.io/client-go, desc: this package makes no API calls}
        tests:
          files: ["**/pkg/**", "**/cmd/**", "!$test"]
          deny:
          - {pkg: agent-scheduler.io/agent-scheduler/test, desc: the product must not import its tests}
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
