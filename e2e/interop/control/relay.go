package main

import (
	"context"
	"log"
	"net"
	"net/http"
	"net/http/httptest"

	"tailscale.com/derp/derpserver"
	"tailscale.com/net/stunserver"
	"tailscale.com/tailcfg"
	"tailscale.com/types/key"
	"tailscale.com/util/must"
)

// startRelay serves DERP and STUN on free ports of ip. Without a map of its own, a node would use Tailscale's relays.
func startRelay(ip string) *tailcfg.DERPMap {
	anyPort := net.JoinHostPort(ip, "0")

	stun := stunserver.New(context.Background())
	must.Do(stun.Listen(anyPort))
	go stun.Serve()

	relay := &httptest.Server{
		Listener: must.Get(net.Listen("tcp", anyPort)),
		Config:   &http.Server{Handler: derpserver.Handler(derpserver.New(key.NewNode(), log.Printf))},
	}
	relay.StartTLS()

	node := &tailcfg.DERPNode{
		Name:             "1a",
		RegionID:         1,
		HostName:         ip,
		IPv4:             ip,
		IPv6:             "none",
		STUNPort:         stun.LocalAddr().(*net.UDPAddr).Port,
		DERPPort:         relay.Listener.Addr().(*net.TCPAddr).Port,
		InsecureForTests: true,
	}
	region := &tailcfg.DERPRegion{RegionID: 1, RegionCode: "local", Nodes: []*tailcfg.DERPNode{node}}
	return &tailcfg.DERPMap{Regions: map[int]*tailcfg.DERPRegion{1: region}}
}
