package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"
	"net/http"
	"strings"

	"tailscale.com/tailcfg"
	"tailscale.com/util/must"
	"tailscale.com/util/zstdframe"
)

// relayMaps passes a node's map request to testcontrol, and amends each network map that comes back.
func (g *gate) relayMaps(w http.ResponseWriter, r *http.Request) error {
	var request tailcfg.MapRequest
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		return err
	}
	// Nodes always ask for zstd. The maps are compressed here, after they have been amended.
	request.Compress = ""
	body := bytes.NewReader(must.Get(json.Marshal(request)))
	forwarded := must.Get(http.NewRequestWithContext(r.Context(), http.MethodPost, insideNoise.JoinPath(r.URL.Path).String(), body))
	response, err := g.upstream.Client.Do(forwarded)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	w.WriteHeader(response.StatusCode)
	if response.StatusCode != http.StatusOK {
		_, err := io.Copy(w, response.Body)
		return err
	}

	// Each message is its length and then its JSON.
	for {
		var length uint32
		if err := binary.Read(response.Body, binary.LittleEndian, &length); err != nil {
			// The stream has ended, or the node has hung up.
			return nil
		}
		message := make([]byte, length)
		if _, err := io.ReadFull(response.Body, message); err != nil {
			return err
		}
		var netmap tailcfg.MapResponse
		if err := json.Unmarshal(message, &netmap); err != nil {
			return err
		}
		amend(&netmap, g.mirror.stateOf(request.NodeKey))
		frame := zstdframe.AppendEncode(nil, must.Get(json.Marshal(netmap)), zstdframe.FastestCompression)
		if _, err := w.Write(append(binary.LittleEndian.AppendUint32(nil, uint32(len(frame))), frame...)); err != nil {
			return err
		}
		w.(http.Flusher).Flush()
	}
}

// amend adds what Tailscale's control plane sends and testcontrol has no setting for.
func amend(netmap *tailcfg.MapResponse, own nodeState) {
	self := netmap.Node
	if self == nil {
		return
	}
	name := strings.TrimSuffix(self.Name, ".")
	netmap.DNSConfig.CertDomains = append([]string{name}, own.ServiceDomains...)
	netmap.DNSConfig.ExtraRecords = own.Records

	// A tagged node's login name is its DNS name, and the operator reads the tailnet's domain from that.
	for index, profile := range netmap.UserProfiles {
		if self.IsTagged() && profile.ID == self.User {
			netmap.UserProfiles[index].LoginName = name
		}
	}
}
