// Package api names each use case of the application by a method and a path, and turns a request's parts into
// its typed form. It knows no transport, so a server and a browser's worker share it, and its types generate the page's.
package api

//go:generate go run ../../tools/apitypes -root ../..

import (
	"context"
	"encoding/json"
	"io"
	"reflect"

	"schafkopf/internal/app"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// Route is one use case.
type Route struct {
	Method, Path string
	Summary      string
	// Request and Reply are the use case's types. Those of a stream are those of one of its lines.
	Request, Reply reflect.Type
	Options

	call func(context.Context, *app.App, app.Caller, any, func(any) error) error
}

// Options say what a front must do about a route besides calling it.
type Options struct {
	Cost Cost
	// Strict routes refuse a key that they do not know, since a misspelt "won" would cost somebody money.
	Strict bool
	// Stream routes send any number of replies.
	Stream bool
	Cookie CookieUse
}

// Cost says which of a client's allowances a request draws on.
type Cost int

// The costs.
const (
	// Free requests are moves and views, which the game bounds.
	Free Cost = iota
	Ordinary
	// Creating requests store something new that has a link.
	Creating
	// Polling requests are a keeper's that bring nothing. Each phone in a tournament's hall sends one every few seconds.
	Polling
)

// CookieName names the cookie that holds a device's secret.
const CookieName = "schafkopf_player"

// CookieUse says what a route does to the cookie that holds a device's secret.
type CookieUse int

// The uses.
const (
	KeepCookie CookieUse = iota
	SetCookie
	ClearCookie
)

// The limits of a request's body.
const (
	maxBody   = 64 << 10
	maxUpload = 4 << 20
	maxOutbox = 1 << 20
	// maxOpening has room for a CSV in base64.
	maxOpening = maxBody + ledger.MaxCSV*4/3
	// maxSeason is for a route that no server has.
	maxSeason = 128 << 20
)

// MaxBody returns how many bytes a request's body may have.
func (r *Route) MaxBody() int64 {
	switch r.Request {
	case reflect.TypeFor[app.Upload]():
		return maxUpload
	case reflect.TypeFor[app.SyncRequest]():
		return maxOutbox + maxOpening
	case reflect.TypeFor[app.OpenSheetRequest]():
		return maxOpening
	case reflect.TypeFor[app.SyncAnswer](), reflect.TypeFor[app.HistoryPage]():
		return maxSeason
	}
	return maxBody
}

// CostOf returns the cost of a decoded request.
func (r *Route) CostOf(request any) Cost {
	switch request := request.(type) {
	case *app.ActionRequest:
		if request.InPlay() {
			return Free
		}
	case *app.DeviceDeals:
		// One goes up after each deal, which must not use up a pub's allowance of tables.
		if len(request.Deals) <= 1 {
			return Ordinary
		}
	case *app.SyncRequest:
		if request.Opening != nil || len(request.Commands) > 10 {
			return Creating
		} else if len(request.Commands) == 0 {
			return Polling
		}
	}
	return r.Cost
}

// Call runs the use case on a decoded request, and sends its reply or replies.
func (r *Route) Call(ctx context.Context, a *app.App, c app.Caller, request any, send func(reply any) error) error {
	return r.call(ctx, a, c, request, send)
}

func route[Request, Reply any](method, path string, use func(*app.App, context.Context, app.Caller, Request) (Reply, error), o Options, summary string) Route {
	return Route{method, path, summary, reflect.TypeFor[Request](), reflect.TypeFor[Reply](), o,
		func(ctx context.Context, a *app.App, c app.Caller, request any, send func(any) error) error {
			reply, err := use(a, ctx, c, *request.(*Request))
			if err != nil {
				return err
			}
			return send(reply)
		}}
}

func stream[Request, Line any](method, path string, use func(*app.App, context.Context, app.Caller, Request, func(Line) error) error, o Options, summary string) Route {
	o.Stream = true
	return Route{method, path, summary, reflect.TypeFor[Request](), reflect.TypeFor[Line](), o,
		func(ctx context.Context, a *app.App, c app.Caller, request any, send func(any) error) error {
			return use(a, ctx, c, *request.(*Request), func(line Line) error { return send(line) })
		}}
}

// Refusal is the reply to a request that failed.
type Refusal struct {
	Error *fault.Error `json:"error"`
}

// Status returns a refusal's HTTP status.
func (r Refusal) Status() int {
	return map[fault.Class]int{
		fault.Malformed: 400, fault.Unauthorized: 401, fault.Forbidden: 403, fault.NotFound: 404, fault.Conflict: 409,
		fault.TooLarge: 413, fault.Invalid: 422, fault.TooMany: 429, fault.Internal: 500, fault.Unavailable: 503,
	}[r.Error.Class]
}

// Encode writes a reply as one line of JSON.
func Encode(w io.Writer, reply any) error {
	if fast, ok := reply.(interface{ WriteJSON(io.Writer) error }); ok {
		return fast.WriteJSON(w)
	}
	return json.NewEncoder(w).Encode(reply)
}
