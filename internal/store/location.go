package store

import (
	"errors"
	"net/url"
	"strings"
)

// errMalformedURL does not quote the URL: nobody can tell where its password ends.
var errMalformedURL = errors.New("the URL is not of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE?OPTIONS, with known options and special characters percent-encoded")

// IsPostgres reports whether location is a PostgreSQL URL rather than a file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Redacted returns location in a form that may be printed.
func Redacted(location string) string {
	if !IsPostgres(location) {
		return location
	}
	u, err := parseURL(location)
	if err != nil {
		return "postgres://…"
	}
	u.RawQuery = "" // options can hold passwords too
	return u.Redacted()
}

func parseURL(location string) (*url.URL, error) {
	u, err := url.Parse(location)
	// An @ after the host means that an unescaped / or ? has split the password.
	if err != nil || strings.Contains(location, "#") || strings.Contains(u.EscapedPath()+u.RawQuery, "@") {
		return nil, errMalformedURL
	}
	return u, nil
}
