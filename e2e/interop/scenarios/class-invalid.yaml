steps:
  - do: Break each rule; one fault a map, because Go visits a map in no fixed order
    create:
      ProxyClass label-key: { spec: { statefulSet: { labels: { "a b": c } } } }
      ProxyClass label-prefix: { spec: { statefulSet: { labels: { Example.com/a: c } } } }
      ProxyClass label-slashes: { spec: { statefulSet: { labels: { a/b/c: d } } } }
      ProxyClass label-empty-parts: { spec: { statefulSet: { labels: { /: d } } } }
      ProxyClass label-long-key:
        spec:
          { statefulSet: { labels: { aaaaaaaaaabbbbbbbbbbccccccccccddddddddddeeeeeeeeeeffffffffffgggg: a } } }
      ProxyClass label-odd-key: { spec: { statefulSet: { pod: { labels: { "é <\"b\">\t": a } } } } }
      ProxyClass annotation-key: { spec: { statefulSet: { annotations: { "a b": c } } } }
      ProxyClass annotation-capitals:
        { spec: { statefulSet: { pod: { annotations: { Example.com/A: fine } } } } }
      ProxyClass image-capitals:
        { spec: { statefulSet: { pod: { tailscaleContainer: { image: FOO bar } } } } }
      ProxyClass image-tag:
        { spec: { statefulSet: { pod: { tailscaleInitContainer: { image: "tailscale:" } } } } }
      ProxyClass image-digest:
        { spec: { statefulSet: { pod: { tailscaleContainer: { image: "tailscale@sha256:abc" } } } } }
      ProxyClass image-digest-length:
        spec:
          statefulSet:
            pod: { tailscaleContainer: { image: "tailscale@sha256:0123456789abcdef0123456789abcdef" } }
      ProxyClass image-url:
        { spec: { statefulSet: { pod: { tailscaleContainer: { image: "https://example.com/a" } } } } }
      ProxyClass init-debug:
        { spec: { statefulSet: { pod: { tailscaleInitContainer: { debug: { enable: true } } } } } }
      ProxyClass no-monitor-crd:
        spec: { metrics: { enable: true, serviceMonitor: { enable: true, labels: { "a b": c } } } }
      ProxyClass many:
        spec:
          statefulSet:
            labels: { "a b": c }
            annotations: { "": a }
            pod: { tailscaleContainer: { image: A, env: [{ name: TS_DEBUG, value: "1" }] } }
    tailnet: []
