package store

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// These errors do not quote the location: nobody can tell where its password ends.
var (
	errMalformedURL      = fmt.Errorf("the URL is %w postgres://USER:PASSWORD@HOST:PORT/DATABASE?OPTIONS, with known options and special characters percent-encoded", ErrMalformed)
	errMalformedKeywords = fmt.Errorf("the settings are %w host=HOST dbname=DATABASE user=USER password='PASSWORD', with spaces between them", ErrMalformed)

	// ErrMalformed says that a location is meant for PostgreSQL, but cannot be parsed.
	ErrMalformed = errors.New("not of the form")

	// ErrScheme says that a location is meant as a URL, but is not PostgreSQL's.
	ErrScheme = errors.New("it looks like a URL, but does not begin with postgres:// or postgresql://")
)

var (
	keywords = regexp.MustCompile(`(?i)(^|[\s;,&'"])(host|hostaddr|port|dbname|database|user|password|pwd|passfile|service|ssl\w+|options|application_name|connect_timeout|target_session_attrs)\s*=`)
	// A scheme has two letters or more, since C:/ is a drive.
	anyURL = regexp.MustCompile(`(?i)://|^\W*([a-z][\w+.:-]+:[/\\]|(postgres\w*|pg|sqlite3?|file|jdbc)(:|;?//))|^[^\\]{2,}:.*@`)
	// strayPassword is one that a missing space or a wrong separator has made part of another setting.
	strayPassword = regexp.MustCompile(`(?i)(password|pwd)\s*=`)
)

// isPath reports whether location begins as only the name of a file does.
func isPath(location string) bool {
	slashed := filepath.ToSlash(location)
	return filepath.IsAbs(location) || strings.HasPrefix(slashed, "./") || strings.HasPrefix(slashed, "../")
}

func isPostgresURL(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// IsPostgres reports whether location is a PostgreSQL URL or libpq's keywords.
func IsPostgres(location string) bool {
	if isPostgresURL(location) {
		return true
	}
	beforeValue, _, _ := strings.Cut(location, "=")
	return !isPath(location) && keywords.MatchString(location) && !anyURL.MatchString(beforeValue)
}

// IsFile reports whether location names a file, and is not meant as any database's address.
func IsFile(location string) bool {
	return isPath(location) || !keywords.MatchString(location) && !anyURL.MatchString(location)
}

// Redacted returns location in a form that may be printed.
func Redacted(location string) string {
	if IsFile(location) {
		return location
	}
	if !IsPostgres(location) {
		return "…://…"
	}
	config, err := parseConfig(location)
	if err != nil {
		return "postgres://…"
	}
	u := url.URL{Scheme: "postgres", User: url.User(config.User), Host: net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))), Path: "/" + config.Database}
	if config.Password != "" {
		u.User = url.UserPassword(config.User, "")
	}
	return u.Redacted()
}

func parseConfig(location string) (*pgx.ConnConfig, error) {
	malformed := errMalformedKeywords
	if isPostgresURL(location) {
		malformed = errMalformedURL
		// An @ after the host means that an unescaped @, / or ? has split the password.
		_, rest, _ := strings.Cut(location, "://")
		if at := strings.LastIndex(rest, "@"); strings.Contains(rest, "#") || at > 0 && strings.ContainsAny(rest[:at], "@/?") {
			return nil, malformed
		}
	}
	config, err := pgx.ParseConfig(location)
	if err != nil {
		return nil, settingError(err, malformed)
	}
	// Errors from connecting quote these.
	quoted := []string{config.Host, config.User, config.Database}
	for _, f := range config.Fallbacks {
		quoted = append(quoted, f.Host)
	}
	for name, value := range config.RuntimeParams {
		quoted = append(quoted, name+"=", value)
	}
	if strayPassword.MatchString(strings.Join(quoted, "\x00")) {
		return nil, malformed
	}
	return config, nil
}

// settingError keeps what pgx says about one setting, but nothing that it says about the syntax, which may quote a password.
func settingError(err, malformed error) error {
	failure, ok := errors.AsType[*pgconn.ParseConfigError](err)
	if !ok {
		return malformed
	}
	unquoted := *failure
	unquoted.ConnString = ""
	reason := strings.TrimPrefix(unquoted.Error(), "cannot parse ``: ")
	if strings.HasPrefix(reason, "failed to parse") || strayPassword.MatchString(reason) {
		return malformed
	}
	return errors.New(strings.NewReplacer(
		"read CA file", "read sslrootcert", "add CA to cert pool", "find a certificate in sslrootcert",
		"read cert", "read sslcert", "load cert", "load sslcert with sslkey",
	).Replace(reason))
}
