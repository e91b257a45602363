# Programs that `make` installs into .tools/.
name: taildeck
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=24.16
  - pnpm=10.33.0
  - etcd=3.4.16
  - kubernetes-server=1.34.3
  - kubernetes-client=1.34.3
  - postgresql=18.6
  - kubernetes-helm=4.2.0
  - actionlint=1.7.12
