# Two recorders of SSH and kubectl sessions that share a bucket. See docs/recorders.md.
apiVersion: v1
kind: Secret
metadata:
  name: recordings-s3
  namespace: tailscale
stringData:
  AWS_ACCESS_KEY_ID: replace-me
  AWS_SECRET_ACCESS_KEY: replace-me
---
apiVersion: tailscale.com/v1alpha1
kind: Recorder
metadata:
  name: sessions
spec:
  replicas: 2
  enableUI: true
  storage:
    s3:
      endpoint: s3.us-east-1.amazonaws.com
      bucket: example-recordings
      credentials:
        secret:
          name: recordings-s3
