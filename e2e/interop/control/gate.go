package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"sync"

	"golang.org/x/net/http2"
	"tailscale.com/control/controlhttp/controlhttpserver"
	"tailscale.com/control/ts2021"
	"tailscale.com/net/netmon"
	"tailscale.com/net/tsdial"
	"tailscale.com/tailcfg"
	"tailscale.com/tstest/integration/testcontrol"
	"tailscale.com/types/key"
	"tailscale.com/util/must"
)

// The scheme and host are a formality: the client dials its server whatever they say.
var insideNoise = &url.URL{Scheme: "https", Host: "coordinator"}

// A gate stands between the nodes and testcontrol, which lets anyone in and forgets their auth key.
// The key travels inside the Noise session, so the gate ends that session and opens its own.
type gate struct {
	key         key.MachinePrivate
	coordinator *testcontrol.Server
	upstream    *ts2021.Client
	tailnet     bridge
	mirror      *mirror

	registering sync.Mutex
	lastLogins  map[login]admission
}

// An admission is the device that an auth key was spent on, and the node key that asked for it.
type admission struct {
	state   *nodeState
	nodeKey key.NodePublic
}

func newGate(coordinator *testcontrol.Server, coordinatorURL string, tailnet bridge, mirror *mirror) *gate {
	response := must.Get(http.Get(fmt.Sprintf("%s/key?v=%d", coordinatorURL, tailcfg.CurrentCapabilityVersion)))
	defer response.Body.Close()
	var keys tailcfg.OverTLSPublicKeyResponse
	must.Do(json.NewDecoder(response.Body).Decode(&keys))

	network := netmon.NewStatic()
	upstream := must.Get(ts2021.NewClient(ts2021.ClientOpts{
		ServerURL:    coordinatorURL,
		ServerPubKey: keys.PublicKey,
		PrivKey:      key.NewMachine(),
		Dialer:       tsdial.NewDialer(network),
		NetMon:       network,
	}))
	return &gate{
		key:         key.NewMachine(),
		coordinator: coordinator,
		upstream:    upstream,
		tailnet:     tailnet,
		mirror:      mirror,
		lastLogins:  map[login]admission{},
	}
}

func (g *gate) serveKey(w http.ResponseWriter, _ *http.Request) {
	json.NewEncoder(w).Encode(tailcfg.OverTLSPublicKeyResponse{PublicKey: g.key.Public()})
}

func (g *gate) serveNoise(w http.ResponseWriter, r *http.Request) {
	session, err := controlhttpserver.AcceptHTTP(r.Context(), w, r, g.key, nil)
	if err != nil {
		log.Printf("cannot accept a node's session: %v", err)
		return
	}
	defer session.Close()

	forward := httputil.NewSingleHostReverseProxy(insideNoise)
	forward.Transport = g.upstream.Transport
	mux := http.NewServeMux()
	// Listed, because testcontrol panics on a path that it does not know.
	for _, path := range []string{"/machine/update-health", "/c2n/"} {
		mux.Handle(path, forward)
	}
	mux.Handle("/machine/register", reportingErrors(g.register))
	mux.Handle("/machine/map", reportingErrors(g.relayMaps))
	mux.Handle("/machine/set-dns", reportingErrors(g.setDNS))
	new(http2.Server).ServeConn(session, &http2.ServeConnOpts{Handler: mux})
}

func reportingErrors(handle func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := handle(w, r); err != nil {
			log.Printf("cannot answer %s: %v", r.URL.Path, err)
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	}
}

// setDNS does not ask testcontrol, which would refuse the name of a Tailscale Service.
func (g *gate) setDNS(w http.ResponseWriter, r *http.Request) error {
	var request tailcfg.SetDNSRequest
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		return err
	}
	node := g.coordinator.Node(request.NodeKey)
	if node == nil {
		return fmt.Errorf("no node has the key %s", request.NodeKey.ShortString())
	}
	if err := g.tailnet.publish(challenge{node.StableID, request.Name, request.Value}); err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(tailcfg.SetDNSResponse{})
}

// admit spends the auth key, and returns nil if the key is no good.
// A client that gives up waiting for the answer tries again with a new node key, and gets the same device.
func (g *gate) admit(credentials login, nodeKey key.NodePublic) (*nodeState, error) {
	if last, found := g.lastLogins[credentials]; found {
		if _, everConnected := g.mirror.presence(last.nodeKey); !everConnected {
			log.Printf("%s repeats a login that it did not finish", credentials.Hostname)
			if g.coordinator.Node(last.nodeKey) != nil {
				g.mirror.remove(last.nodeKey)
			}
			g.lastLogins[credentials] = admission{last.state, nodeKey}
			return last.state, nil
		}
	}
	admitted, err := g.tailnet.logIn(credentials)
	if admitted != nil {
		g.lastLogins[credentials] = admission{admitted, nodeKey}
	}
	return admitted, err
}

func (g *gate) register(w http.ResponseWriter, r *http.Request) error {
	var request tailcfg.RegisterRequest
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		return err
	}
	g.registering.Lock()
	defer g.registering.Unlock()
	var admitted *nodeState
	if g.coordinator.Node(request.NodeKey) == nil {
		credentials := login{Hostname: request.Hostinfo.Hostname}
		if request.Auth != nil {
			credentials.AuthKey = request.Auth.AuthKey
		}
		var err error
		if admitted, err = g.admit(credentials, request.NodeKey); err != nil {
			return err
		}
		if admitted == nil {
			return json.NewEncoder(w).Encode(tailcfg.RegisterResponse{Error: "invalid key: the auth key is missing, spent or expired"})
		}
		// Each login is a new device. Given the former key, testcontrol would revive the former node.
		request.OldNodeKey = key.NodePublic{}
	}

	body := bytes.NewReader(must.Get(json.Marshal(request)))
	response, err := g.upstream.Client.Post(insideNoise.JoinPath(r.URL.Path).String(), "application/json", body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("testcontrol answered %s", response.Status)
	}
	// Before the node hears back, so that it never sees another identity.
	if admitted != nil {
		node := g.coordinator.Node(request.NodeKey)
		node.StableID, node.Name, node.Tags = admitted.NodeID, admitted.Name, admitted.Tags
		g.coordinator.UpdateNode(node)
	}
	_, err = io.Copy(w, response.Body)
	return err
}
