package main

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
	"net/netip"
	"reflect"
	"sync"
	"time"

	"tailscale.com/tailcfg"
	"tailscale.com/tstest/integration/testcontrol"
	"tailscale.com/types/key"
	"tailscale.com/util/must"
)

const (
	mirrorPeriod    = 200 * time.Millisecond
	questionTimeout = 5 * time.Second
)

// A mirror keeps testcontrol's nodes and the simulated tailnet's devices in step.
type mirror struct {
	coordinator *testcontrol.Server
	tailnet     bridge
	services    map[key.NodePublic]tailcfg.C2NVIPServicesResponse

	mu      sync.Mutex
	applied map[key.NodePublic]nodeState
	// The open map streams of each node that has ever had one.
	streams map[key.NodePublic]int
}

func newMirror(coordinator *testcontrol.Server, tailnet bridge) *mirror {
	m := &mirror{
		coordinator: coordinator,
		tailnet:     tailnet,
		services:    map[key.NodePublic]tailcfg.C2NVIPServicesResponse{},
		applied:     map[key.NodePublic]nodeState{},
		streams:     map[key.NodePublic]int{},
	}
	coordinator.HoldMapRequest = func(request *tailcfg.MapRequest) (done func()) {
		if !request.Stream {
			return nil
		}
		m.countStream(request.NodeKey, +1)
		return func() { m.countStream(request.NodeKey, -1) }
	}
	return m
}

func (m *mirror) countStream(node key.NodePublic, change int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.streams[node] += change
}

func (m *mirror) presence(node key.NodePublic) (connected, everConnected bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	streams, everConnected := m.streams[node]
	return streams > 0, everConnected
}

func (m *mirror) stateOf(node key.NodePublic) nodeState {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.applied[node]
}

func (m *mirror) run() {
	for range time.Tick(mirrorPeriod) {
		if err := m.step(); err != nil {
			log.Printf("cannot mirror the nodes: %v", err)
		}
	}
}

func (m *mirror) step() error {
	nodes := map[tailcfg.StableNodeID]key.NodePublic{}
	reports := []nodeReport{}
	for _, node := range m.coordinator.AllNodes() {
		// Until its first stream, the gate may not have given the node its device's ID.
		if connected, everConnected := m.presence(node.Key); everConnected && !node.Expired {
			nodes[node.StableID] = node.Key
			reports = append(reports, m.reportOf(node, connected))
		}
	}
	states, err := m.tailnet.exchange(reports)
	if err != nil {
		return err
	}
	for id, node := range nodes {
		if state, exists := states[id]; exists {
			m.apply(node, state)
		} else {
			m.remove(node)
		}
	}
	return nil
}

func (m *mirror) reportOf(node *tailcfg.Node, connected bool) nodeReport {
	if connected && node.Hostinfo.ServicesHash() != m.services[node.Key].ServicesHash {
		if err := m.askForServices(node.Key); err != nil {
			log.Printf("cannot ask %s for its Services: %v", node.Name, err)
		}
	}
	seen := nodeReport{
		NodeID:           node.StableID,
		Hostname:         node.Hostinfo.Hostname(),
		ClientVersion:    node.Hostinfo.IPNVersion(),
		Connected:        connected,
		Advertised:       []tailcfg.ServiceName{},
		Configured:       []tailcfg.ServiceName{},
		AdvertisedRoutes: node.Hostinfo.RoutableIPs().AppendTo([]netip.Prefix{}),
	}
	for _, address := range node.Addresses {
		seen.Addresses = append(seen.Addresses, address.Addr())
	}
	for _, service := range m.services[node.Key].VIPServices {
		seen.Configured = append(seen.Configured, service.Name)
		if service.Active {
			seen.Advertised = append(seen.Advertised, service.Name)
		}
	}
	return seen
}

// A node sends only a hash of its Services, and control asks for the list when that changes.
func (m *mirror) askForServices(node key.NodePublic) error {
	ctx, cancel := context.WithTimeout(context.Background(), questionTimeout)
	defer cancel()
	request := must.Get(http.NewRequestWithContext(ctx, http.MethodGet, "/vip-services", nil))
	response, err := m.coordinator.NodeRoundTripper(node).RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer tailcfg.C2NVIPServicesResponse
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	m.services[node] = answer
	return nil
}

func (m *mirror) apply(nodeKey key.NodePublic, wanted nodeState) {
	if reflect.DeepEqual(m.stateOf(nodeKey), wanted) {
		return
	}
	m.mu.Lock()
	m.applied[nodeKey] = wanted
	m.mu.Unlock()

	if node := m.coordinator.Node(nodeKey); node.Name != wanted.Name {
		node.Name = wanted.Name
		m.coordinator.UpdateNode(node)
	}
	capabilities := tailcfg.NodeCapMap{}
	if len(wanted.Hosts) > 0 {
		capabilities[tailcfg.NodeAttrServiceHost] = []tailcfg.RawMessage{must.Get(tailcfg.MarshalCapJSON(wanted.Hosts))}
	}
	m.coordinator.SetNodeCapMap(nodeKey, capabilities)
	m.coordinator.SetSubnetRoutes(nodeKey, wanted.Routes)
}

// testcontrol cannot delete a node. An expired one, too, is cut off from its peers and must log in anew.
func (m *mirror) remove(nodeKey key.NodePublic) {
	m.coordinator.SetSubnetRoutes(nodeKey, nil)
	node := m.coordinator.Node(nodeKey)
	node.Expired, node.KeyExpiry = true, time.Unix(1, 0)
	node.Name = "deleted-" + string(node.StableID) + "."
	m.coordinator.UpdateNode(node)
}
