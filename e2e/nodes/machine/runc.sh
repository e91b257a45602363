#!/bin/sh
# containerd calls this in place of runc. As "rootless", runc goes on without the cgroups that it cannot make here.
#
# It also keeps a Pod crashing for as long as /run/crashing has a file named <namespace>_<name>.
case " $* " in
*" start "*)
  for container; do :; done
  config=/run/containerd/io.containerd.runtime.v2.task/k8s.io/$container/config.json
  pod=$(jq -r '.annotations | select(."io.kubernetes.cri.container-type" == "container")
    | ."io.kubernetes.cri.sandbox-namespace" + "_" + ."io.kubernetes.cri.sandbox-name"' "$config")
  if [ -f "/run/crashing/$pod" ]; then
    runc --rootless=true "$@" || exit
    exec runc --rootless=true --root=/run/containerd/runc/k8s.io kill "$container" KILL
  fi
  ;;
esac
exec runc --rootless=true "$@"
