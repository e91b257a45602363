# Programs that `make node-test` installs into .tools/nodes/. The kubelet and kube-proxy are in .tools/ already.
name: taildeck-nodes
channels:
  - conda-forge
  - nodefaults
dependencies:
  - buildah=1.43.0
  - cni-plugins=1.3.0
  - coredns=1.8.4
  - jq=1.8.2
  - runc=1.4.1
