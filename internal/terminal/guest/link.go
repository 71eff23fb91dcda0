package guest

import (
	"fmt"
	"net/url"
	"regexp"
)

var tablePath = regexp.MustCompile(`^(.*)/t/([\w-]+)/?$`)

// Link is a table, by its address among the HTTP routes.
type Link struct{ api string }

// ParseLink reads the link that a table's host shares.
func ParseLink(text string) (Link, error) {
	if u, err := url.Parse(text); err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" {
		if parts := tablePath.FindStringSubmatch(u.Path); parts != nil {
			api := url.URL{Scheme: u.Scheme, Host: u.Host, Path: parts[1] + "/api/tables/" + parts[2]}
			return Link{api.String()}, nil
		}
	}
	return Link{}, fmt.Errorf("%.200q is no table's link, which looks like https://HOST/t/TABLE", text)
}
