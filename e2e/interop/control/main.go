// Control runs Tailscale's test coordination server and a DERP relay for the interop and node suites.
// One address serves both the nodes' protocol and, from the simulator, the control API.
//
// It decides nothing itself. Who may log in, and who hosts a Tailscale Service, it asks
// e2e/interop/support/bridge.ts.
package main

import (
	"flag"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"

	"tailscale.com/tailcfg"
	"tailscale.com/tstest/integration/testcontrol"
	"tailscale.com/util/must"
)

func main() {
	listen := flag.String("listen", "", "the IPv4 address and port to serve")
	api := flag.String("api", "", "the URL of the simulated control API")
	bridgeURL := flag.String("bridge", "", "the URL of the bridge")
	domain := flag.String("domain", "", "the tailnet's MagicDNS suffix")
	flag.Parse()

	listener := must.Get(net.Listen("tcp", *listen))
	coordinator := &testcontrol.Server{
		ExplicitBaseURL: "http://" + *listen,
		DERPMap:         startRelay(listener.Addr().(*net.TCPAddr).IP.String()),
		MagicDNSDomain:  *domain,
		DNSConfig:       &tailcfg.DNSConfig{Proxied: true, Domains: []string{*domain}},
		AllOnline:       true,
	}
	tailnet := bridge(*bridgeURL)
	mirror := newMirror(coordinator, tailnet)
	go mirror.run()
	gate := newGate(coordinator, httptest.NewServer(coordinator).URL, tailnet, mirror)

	mux := http.NewServeMux()
	mux.Handle("/api/v2/", httputil.NewSingleHostReverseProxy(must.Get(url.Parse(*api))))
	mux.HandleFunc("/key", gate.serveKey)
	mux.HandleFunc("/ts2021", gate.serveNoise)
	log.Fatal(http.Serve(listener, mux))
}
