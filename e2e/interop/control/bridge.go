package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"

	"tailscale.com/tailcfg"
	"tailscale.com/util/must"
)

// bridge is the URL of e2e/interop/support/bridge.ts, which declares the same messages.
type bridge string

type login struct {
	AuthKey  string `json:"authKey"`
	Hostname string `json:"hostname"`
}

// A nodeReport is what a node has told control.
type nodeReport struct {
	NodeID           tailcfg.StableNodeID  `json:"nodeId"`
	Hostname         string                `json:"hostname"`
	Addresses        []netip.Addr          `json:"addresses"`
	ClientVersion    string                `json:"clientVersion"`
	Connected        bool                  `json:"connected"`
	Advertised       []tailcfg.ServiceName `json:"advertised"`
	AdvertisedRoutes []netip.Prefix        `json:"advertisedRoutes"`
	// The Tailscale Services in the node's serve config, whether or not it advertises them.
	Configured []tailcfg.ServiceName `json:"configured"`
}

// A nodeState is what control is to tell a node and its peers.
type nodeState struct {
	NodeID tailcfg.StableNodeID `json:"nodeId"`
	Name   string               `json:"name"`
	Tags   []string             `json:"tags"`
	// The Tailscale Services that the node is approved for.
	Hosts tailcfg.ServiceIPMappings `json:"hosts"`
	// The Services' addresses and the subnets whose traffic goes to this node now.
	Routes []netip.Prefix `json:"routes"`
	// The names of Tailscale Services that the node may obtain certificates for.
	ServiceDomains []string `json:"serviceDomains"`
	// The MagicDNS records of the tailnet's Tailscale Services.
	Records []tailcfg.DNSRecord `json:"records"`
}

// A challenge is the TXT record with which a node proves to an ACME server that it has a name.
type challenge struct {
	NodeID tailcfg.StableNodeID `json:"nodeId"`
	Name   string               `json:"name"`
	Value  string               `json:"value"`
}

// logIn spends the auth key. It returns nil if the key is no good.
func (b bridge) logIn(request login) (admitted *nodeState, err error) {
	err = b.post("/login", request, &admitted)
	return admitted, err
}

// exchange returns the state of each node whose device still exists.
func (b bridge) exchange(reports []nodeReport) (states map[tailcfg.StableNodeID]nodeState, err error) {
	err = b.post("/exchange", reports, &states)
	return states, err
}

// publish fails unless the challenge is for one of the node's own names.
func (b bridge) publish(record challenge) error {
	return b.post("/challenge", record, &struct{}{})
}

func (b bridge) post(path string, request, reply any) error {
	response, err := http.Post(string(b)+path, "application/json", bytes.NewReader(must.Get(json.Marshal(request))))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the bridge answered %s with %s", path, response.Status)
	}
	return json.NewDecoder(response.Body).Decode(reply)
}
