steps:
  - do: Ask for load balancers of each mix of address families
    create:
      Service shop/six:
        spec: &balancer
          type: LoadBalancer
          loadBalancerClass: tailscale
          ports: [{ port: 80 }]
          ipFamilies: [IPv6]
      Service shop/four-six:
        spec: { <<: *balancer, ipFamilyPolicy: RequireDualStack, ipFamilies: [IPv4, IPv6] }
      Service shop/six-four:
        spec: { <<: *balancer, ipFamilyPolicy: RequireDualStack, ipFamilies: [IPv6, IPv4] }
    tailnet: [shop-six, shop-four-six, shop-six-four]
