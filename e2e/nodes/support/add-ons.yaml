# What a cluster's provider would install: cluster DNS, and storage for one claim. Both are on node-a, which no test stops.
apiVersion: v1
kind: ServiceAccount
metadata: { name: coredns, namespace: kube-system }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: coredns }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
subjects: [{ kind: ServiceAccount, name: coredns, namespace: kube-system }]
---
apiVersion: v1
kind: ConfigMap
metadata: { name: coredns, namespace: kube-system }
data:
  Corefile: |
    . {
        errors
        ready
        kubernetes cluster.local {
            ttl 0
        }
    }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: coredns, namespace: kube-system }
spec:
  selector: { matchLabels: { app: coredns } }
  template:
    metadata: { labels: { app: coredns } }
    spec:
      serviceAccountName: coredns
      nodeSelector: { kubernetes.io/hostname: node-a }
      dnsPolicy: Default
      containers:
        - name: coredns
          image: example.com/coredns:1
          args: [-conf, /etc/coredns/Corefile]
          volumeMounts: [{ name: config, mountPath: /etc/coredns }]
          readinessProbe: { httpGet: { path: /ready, port: 8181 }, periodSeconds: 2 }
      volumes: [{ name: config, configMap: { name: coredns } }]
---
apiVersion: v1
kind: Service
metadata: { name: kube-dns, namespace: kube-system }
spec:
  clusterIP: 10.96.0.10
  selector: { app: coredns }
  ports:
    - { name: dns, port: 53, protocol: UDP }
    - { name: dns-tcp, port: 53, protocol: TCP }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: local
  annotations: { storageclass.kubernetes.io/is-default-class: "true" }
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: local }
spec:
  storageClassName: local
  capacity: { storage: 2Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/lib/volume }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [node-a] }]
