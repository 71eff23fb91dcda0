package browser

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"

	"schafkopf/internal/api"
	"schafkopf/internal/app"
	"schafkopf/internal/fault"
)

// deviceSecret is no secret: nobody but its owner reaches a device's store, which therefore has one player.
const deviceSecret = "thisdevicehasonlyoneplayer"

// statusInsufficientStorage tells the page that it is the device which cannot store, and not a server.
const statusInsufficientStorage = 507

// request is what the page would have sent over HTTP.
type request struct {
	Method, Path string
	// Headers have their names in lower case.
	Query, Headers map[string]string
	body           []byte
}

// part is a reply, or one of a stream of them.
type part struct {
	status      int
	contentType string
	text        string
}

// front answers the page's requests as the server does.
type front struct {
	app      *app.App
	enrolled atomic.Bool
}

// enrol makes the device a player, and reports whether the store could be written.
func (f *front) enrol(ctx context.Context) bool {
	if !f.enrolled.Load() {
		_, err := f.app.Enrol(ctx, app.Caller{Device: deviceSecret}, app.EnrolRequest{})
		f.enrolled.Store(err == nil)
	}
	return f.enrolled.Load()
}

// serve returns when it has sent the whole reply, or ctx is done.
func (f *front) serve(ctx context.Context, r request, send func(part)) {
	// What needs no store still works where that fails.
	f.enrol(ctx)
	answered := false
	err := f.dispatch(ctx, r, func(reply any) error {
		answered = true
		return sendReply(send, 200, reply)
	})
	if err == nil || ctx.Err() != nil {
		return
	}
	refusal := api.Refusal{Error: fault.Of(err)}
	if refusal.Error.Class == fault.Internal {
		f.app.Log.Error("request failed", "error", err)
	}
	status := refusal.Status()
	if errors.Is(err, app.ErrUnavailable) {
		status = statusInsufficientStorage
	}
	if !answered {
		_ = sendReply(send, status, refusal) // plain data
	}
}

func sendReply(send func(part), status int, reply any) error {
	if file, ok := reply.(app.File); ok {
		send(part{status, file.ContentType, string(file.Content)})
		return nil
	}
	var text bytes.Buffer
	err := api.Encode(&text, reply)
	send(part{status, "application/json", text.String()})
	return err
}

func (f *front) dispatch(ctx context.Context, r request, send func(any) error) error {
	caller := app.Caller{Device: deviceSecret, Token: strings.TrimPrefix(r.Headers["authorization"], "Bearer ")}
	if values, ok := match("/api/tables/{table}/socket", r.Path); ok {
		return f.watch(ctx, caller, values["table"], send)
	}
	for _, route := range slices.Concat(api.DeviceRoutes, api.Routes) {
		values, ok := match(route.Path, r.Path)
		if !ok || route.Method != r.Method {
			continue
		}
		if int64(len(r.body)) > route.MaxBody() {
			return fault.New(fault.TooLarge, "too_large", "this request's body has at most %d bytes", route.MaxBody())
		}
		decoded, err := route.Decode(r.body, func(place api.Place, name string) string {
			return map[api.Place]string{api.InPath: values[name], api.InQuery: r.Query[name], api.InHeader: r.Headers[strings.ToLower(name)]}[place]
		})
		if err != nil {
			return err
		}
		if route.Cookie == api.ClearCookie {
			defer f.enrolled.Store(false)
		}
		return route.Call(ctx, f.app, caller, decoded, send)
	}
	return fault.New(fault.NotFound, "no_route", "there is no route %s %.100s", r.Method, r.Path)
}

// match returns what a path has in the place of a pattern's {names}.
func match(pattern, path string) (values map[string]string, ok bool) {
	values = map[string]string{}
	return values, slices.EqualFunc(strings.Split(pattern, "/"), strings.Split(path, "/"), func(wanted, given string) bool {
		name, variable := strings.CutPrefix(wanted, "{")
		if variable {
			values[strings.TrimSuffix(name, "}")] = given
		}
		return variable || wanted == given
	})
}

// watch sends a table's view at once and after each change, as the server's socket does.
func (f *front) watch(ctx context.Context, c app.Caller, table string, send func(any) error) error {
	watcher, err := f.app.Watch(ctx, c, app.TableRequest{Table: table})
	if err != nil {
		return err
	}
	defer watcher.Close(0)
	changed := make(chan struct{}, 1)
	watcher.OnChange(func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
		}
		view, err := watcher.Next()
		if view != nil {
			err = send(view)
		}
		if err != nil {
			return err
		}
	}
}
