package server

import (
	"net/http"
	"strings"
	"time"

	"schafkopf/internal/api"
	"schafkopf/internal/app"
)

// cookieLife is the longest that browsers allow. Each visit renews it.
const cookieLife = 400 * 24 * time.Hour

func (s *Server) callerOf(r *http.Request) app.Caller {
	c := app.Caller{Client: s.clients.addressOf(r).String()}
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		c.Token = strings.TrimSpace(token)
	}
	if cookie, err := r.Cookie(api.CookieName); err == nil && app.IsSecret(cookie.Value) {
		c.Device = cookie.Value
	}
	return c
}

// setCookie keeps a device's secret where no script can read it, and where Safari does not purge it. An empty secret deletes it.
func setCookie(w http.ResponseWriter, r *http.Request, device string) {
	cookie := &http.Cookie{
		Name: api.CookieName, Value: device, Path: "/", MaxAge: int(cookieLife.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" || strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	}
	if device == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}
