package app

import "context"

// Address is where other people reach a server.
type Address struct {
	// URL is a scheme and a host. Without it, links begin with the address that the page was opened at.
	URL string `json:"url,omitempty"`
	// Implied marks a URL that the server has worked out itself. A page that is not on loopback knows better.
	Implied bool `json:"implied,omitempty"`
	// OpenTables tells that strangers can meet here.
	OpenTables bool `json:"open_tables,omitempty"`
}

// ViewAddress says how the links that the page shares begin.
func (a *App) ViewAddress(context.Context, Caller, Empty) (Address, error) { return a.Address, nil }
