steps:
  - do: Allow a wildcard
    create:
      ProxyGroupPolicy sloppy/groups: { spec: { ingress: [edge], egress: [out, "*"] } }
    tailnet: []
    differences:
      reports-bad-entries: |
        ProxyGroupPolicy sloppy/groups status.conditions.ProxyGroupPolicyReady: (absent) => False ProxyGroupPolicyInvalid (current): spec.egress has "*", *
        ValidatingAdmissionPolicy ts-egress-sloppy spec.validations.0.message: *[*, out] => *[out]
