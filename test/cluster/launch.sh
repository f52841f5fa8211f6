#!/bin/sh
# Runs the API server that is beside the link to this script, and leaves its process id there.
echo $$ >"$0.pid"
exec "${0%/*}/kube-apiserver" "$@"
