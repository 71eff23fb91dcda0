package server

import (
	"cmp"
	"errors"
	"io"
	"mime"
	"net/http"
	"time"

	"schafkopf/internal/api"
	"schafkopf/internal/app"
	"schafkopf/internal/fault"
)

// requestPatience is how long a client may take to send its body, and to read a reply.
const requestPatience = 30 * time.Second

func (s *Server) serve(w http.ResponseWriter, r *http.Request, route *api.Route) {
	// Only a small body can lower a request's cost, so a large one is paid for before it is read, and again if it raises it.
	large := route.MaxBody() > smallBody && (r.ContentLength < 0 || r.ContentLength > smallBody)
	memory := s.clients.reservationFor(r)
	defer memory.release()
	var body []byte
	var err error
	if large {
		err = s.clients.charge(r, route.Cost)
	}
	if err == nil {
		body, err = readBody(w, r, route.MaxBody(), memory)
	}
	if err != nil {
		w.Header().Set("Connection", "close") // or the rest of the body would be waited for
		s.refuse(w, r, err)
		return
	}
	request, err := decode(r, route, body)
	if err == nil && (!large || route.CostOf(request) != route.Cost) {
		err = s.clients.charge(r, route.CostOf(request))
	}
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	caller, answered := s.callerOf(r), false
	if route.Cookie == api.SetCookie {
		caller.Device = cmp.Or(caller.Device, app.NewSecret())
	}
	err = route.Call(r.Context(), s.app, caller, request, func(reply any) error {
		switch route.Cookie {
		case api.SetCookie:
			setCookie(w, r, caller.Device)
		case api.ClearCookie:
			if reply != (app.Deletion{Removed: true}) {
				setCookie(w, r, "")
			}
		}
		answered = true
		return send(w, route, reply)
	})
	// Once the reply has begun, a failure can only cut it short. Writing fails only when the client has gone.
	if err != nil && !answered {
		s.refuse(w, r, err)
	} else if err != nil && route.Stream && r.Context().Err() == nil {
		s.app.Log.Warn("a reply broke off", "route", r.Pattern, "error", err)
	}
}

// readBody reserves the memory for a body of known length at once, and for any other as it arrives.
func readBody(w http.ResponseWriter, r *http.Request, limit int64, memory *reservation) ([]byte, error) {
	var body []byte
	in, size := http.MaxBytesReader(w, r.Body, limit), r.ContentLength
	if size < 0 {
		size = smallBody
	}
	for ; ; size = max(2*size, smallBody) {
		size = min(size, limit)
		if err := memory.growTo(size); err != nil {
			return nil, err
		}
		// One byte more tells a body that fills its room from one that needs more.
		body = append(make([]byte, 0, size+1), body...)
		for len(body) < cap(body) {
			n, err := in.Read(body[len(body):cap(body)])
			body = body[:len(body)+n]
			if errors.Is(err, io.EOF) {
				// The deadline would otherwise cancel a request that takes long to answer.
				_ = http.NewResponseController(w).SetReadDeadline(time.Time{})
				return body, nil
			} else if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
				return nil, fault.New(fault.TooLarge, "too_large", "this request's body has at most %d bytes", limit)
			} else if err != nil {
				return nil, fault.New(fault.Malformed, "bad_body", "the body did not arrive whole")
			}
		}
	}
}

func decode(r *http.Request, route *api.Route, body []byte) (any, error) {
	return route.Decode(body, func(place api.Place, name string) string {
		switch place {
		case api.InPath:
			return r.PathValue(name)
		case api.InQuery:
			return r.URL.Query().Get(name)
		}
		return r.Header.Get(name)
	})
}

func send(w http.ResponseWriter, route *api.Route, reply any) error {
	if file, ok := reply.(app.File); ok {
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
		begin(w, file.ContentType)
		_, err := w.Write(file.Content)
		return err
	}
	if !route.Stream {
		begin(w, "application/json")
		return encode(w, reply)
	}
	w.Header().Set("X-Accel-Buffering", "no")
	begin(w, "application/x-ndjson")
	return cmp.Or(api.Encode(w, reply), http.NewResponseController(w).Flush())
}

func begin(w http.ResponseWriter, contentType string) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(requestPatience))
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "no-store")
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	refusal := fault.Of(err)
	if (refusal.Class == fault.Internal || refusal.Class == fault.Unavailable) && r.Context().Err() == nil {
		// The pattern, not the path: a table's address is a secret of its round.
		s.app.Log.Error("request failed", "route", r.Pattern, "error", err)
	}
	s.metrics.refusals.WithLabelValues(refusal.Code).Inc()
	writeRefusal(w, refusal)
}

func writeRefusal(w http.ResponseWriter, refusal *fault.Error) {
	reply := api.Refusal{Error: refusal}
	begin(w, "application/json")
	w.WriteHeader(reply.Status())
	_ = api.Encode(w, reply)
}
