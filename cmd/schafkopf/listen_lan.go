package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	qr "github.com/piglig/go-qr"
)

// localNetwork is an address of this machine, with the name of its interface.
type localNetwork struct {
	name string
	addr netip.Addr
}

func localNetworks() (networks []localNetwork) {
	interfaces, _ := net.Interfaces() // without any, the greeting says that there is no network
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := i.Addrs()
		for _, a := range addrs {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				networks = append(networks, localNetwork{i.Name, prefix.Addr()})
			}
		}
	}
	return networks
}

// Containers, virtual machines and tunnels have private addresses too, which no phone reaches.
var virtualInterface = regexp.MustCompile(`(?i)^(docker|podman|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|lx[cd]|cni|u?tun|tap|wg|tailscale|zt)`)

// unlikeliness is lowest for what looks most like a home network.
func (n localNetwork) unlikeliness() int {
	switch {
	case virtualInterface.MatchString(n.name):
		return 3
	case !n.addr.IsPrivate():
		return 2
	case n.addr.As4()[0] != 192:
		return 1
	}
	return 0
}

var errLoopbackLAN = errors.New("--lan lets other devices in, but --addr names this machine alone\nGive only a port, such as --addr :9000")

// lanGreeting returns the likeliest address in the home network, if there is one, and a text that names it.
// The text's QR code holds publicURL instead, if that is given.
func lanGreeting(listening netip.AddrPort, networks []localNetwork, publicURL string) (address, greeting string, err error) {
	if listening.Addr().IsLoopback() {
		return "", "", errLoopbackLAN
	}
	networks = slices.DeleteFunc(networks, func(n localNetwork) bool { return !n.addr.Is4() || !n.addr.IsGlobalUnicast() })
	slices.SortStableFunc(networks, func(a, b localNetwork) int { return cmp.Compare(a.unlikeliness(), b.unlikeliness()) })
	if !listening.Addr().IsUnspecified() {
		networks = []localNetwork{{addr: listening.Addr().Unmap()}}
	}
	url := func(addr netip.Addr) string { return "http://" + netip.AddrPortFrom(addr, listening.Port()).String() }
	if len(networks) == 0 {
		return "", readyAt(fmt.Sprint("http://127.0.0.1:", listening.Port())) + "This machine is on no network. Join one, then start again for a QR code.\n", nil
	}
	address = url(networks[0].addr)
	code, err := terminalQR(cmp.Or(publicURL, address))
	if err != nil {
		return "", "", err
	}
	greeting = readyAt(address) + "Scan this with a phone on the same network:\n\n" + code + "\n"
	for _, n := range networks[1:] {
		if !virtualInterface.MatchString(n.name) {
			greeting += fmt.Sprintf("Also at %s (%s)\n", url(n.addr), n.name)
		}
	}
	return address, greeting, nil
}

const (
	// Colours 16 and 231 are black and white in every theme, unlike the first sixteen.
	blackOnWhite = "\x1b[38;5;16;48;5;231m"
	usualColours = "\x1b[0m"
	quietZone    = 4
)

// terminalQR draws two rows of modules in each line, so that they come out square.
func terminalQR(text string) (string, error) {
	code, err := qr.EncodeText(text, qr.Medium)
	if err != nil {
		return "", err
	}
	blocks := map[[2]bool]rune{{false, false}: ' ', {true, false}: '▀', {false, true}: '▄', {true, true}: '█'}
	var picture strings.Builder
	for y := -quietZone; y < code.Size()+quietZone; y += 2 {
		picture.WriteString(blackOnWhite)
		for x := -quietZone; x < code.Size()+quietZone; x++ {
			picture.WriteRune(blocks[[2]bool{code.Module(x, y), code.Module(x, y+1)}])
		}
		picture.WriteString(usualColours + "\n")
	}
	return picture.String(), nil
}
