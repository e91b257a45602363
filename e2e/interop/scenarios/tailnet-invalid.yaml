steps:
  - do: Name Secrets that are missing, empty or incomplete, and a client that lacks a scope
    addTailnets: { narrow: { scopes: ["devices:core", auth_keys] } }
    create:
      Secret tailscale/empty: {}
      Secret tailscale/no-id: { stringData: { client_secret: a } }
      Secret tailscale/no-secret: { stringData: { client_id: a } }
      Tailnet missing:
        { spec: { loginUrl: &nowhere "http://localhost:1", credentials: { secretName: missing } } }
      Tailnet empty: { spec: { loginUrl: *nowhere, credentials: { secretName: empty } } }
      Tailnet no-id: { spec: { loginUrl: *nowhere, credentials: { secretName: no-id } } }
      Tailnet no-secret: { spec: { loginUrl: *nowhere, credentials: { secretName: no-secret } } }
    tailnet: []
    differences:
      tailnet-waits-for-users: |
        Tailnet * metadata.finalizers: (absent) => ["tailscale.com/finalizer"]
      clearer-messages: |
        Tailnet narrow status.conditions.TailnetReady: False InvalidOAuth *the services scope) => False InvalidOAuth *the services scope)\nSign-in worked: *
