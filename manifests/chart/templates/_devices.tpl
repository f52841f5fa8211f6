{{/* Refuses what the daemon would, since a bad flag would stop it on every node at once. */}}
{{- define "agent-scheduler.checkKinds" -}}
{{- $builtIn := list "tty" "video" "codec" "gpu" "accel" "usb" "disk" "sound" "gpio" "i2c" "spi" "size" -}}
{{- $forbidden := splitList " " "mem kmem port kmsg nvram snapshot cpu/0/msr dax0.0 sda vda xvda nvme0 nvme0n1 mmcblk0 loop0 dm-0 md0 mtd0 mapper/control zfs console tty tty1 ptmx pts/0 vcs1" -}}
{{- range $kind, $globs := .Values.devices.kinds -}}
  {{- if has $kind $builtIn -}}
    {{- fail (printf "devices.kinds.%s is built in; choose another name" $kind) -}}
  {{- end -}}
  {{- range $glob := $globs -}}
    {{- if or (not (hasPrefix "/dev/" $glob)) (ne (clean $glob) $glob) -}}
      {{- fail (printf "devices.kinds.%s has %q, but a glob must stay under /dev; write it with no . or .., such as /dev/lirc*" $kind $glob) -}}
    {{- end -}}
    {{- if not (regexMatch `^([-A-Za-z0-9_./:@,*?]|\[\^?([A-Za-z0-9](-[A-Za-z0-9])?)+\])+$` $glob) -}}
      {{- fail (printf "devices.kinds.%s has %q, which is no glob; use *, ? or a range such as [0-9]" $kind $glob) -}}
    {{- end -}}
    {{- $pattern := printf "^%s$" ($glob | replace "." `\.` | replace "*" "[^/]*" | replace "?" "[^/]") -}}
    {{- range $forbidden -}}
      {{- if regexMatch $pattern (print "/dev/" .) -}}
        {{- fail (printf "devices.kinds.%s has %q, which matches /dev/%s. That is the node's memory, a disk or a terminal, so narrow the glob. For disks, set devices.disks" $kind $glob .) -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- end -}}

{{/*
The directories to mount for devices.filesystems, as a YAML list. A kubelet makes a directory that a node lacks, so
each is the parent, or the one of /mnt, /media and /srv that it is under, which every node has. None is /, or is inside another.
*/}}
{{- define "agent-scheduler.filesystemMounts" -}}
{{- $all := list -}}
{{- range $name, $written := .Values.devices.filesystems -}}
  {{- $path := clean $written -}}
  {{- if eq $path "/" -}}
    {{- fail (printf "devices.filesystems.%s is /, which the daemon does not mount; name a directory on that file system, such as /usr/share" $name) -}}
  {{- end -}}
  {{- $mount := regexFind "^/(mnt|media|srv)/" $path | default (dir $path) | clean -}}
  {{- $all = append $all (eq $mount "/" | ternary $path $mount) -}}
{{- end -}}
{{- $mounts := list -}}
{{- range $mount := $all | uniq | sortAlpha -}}
  {{- $isInside := false -}}
  {{- range $mounts }}{{ $isInside = or $isInside (hasPrefix (print . "/") $mount) }}{{ end -}}
  {{- if not $isInside }}{{ $mounts = append $mounts $mount }}{{ end -}}
{{- end -}}
{{- toYaml $mounts -}}
{{- end -}}
