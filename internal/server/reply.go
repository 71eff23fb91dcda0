package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"schafkopf/game"
	"schafkopf/internal/fault"
)

const (
	maxBody = 64 << 10
	// requestPatience is how long a client may take to send its body and read the reply.
	requestPatience = 30 * time.Second
)

var statusOf = map[fault.Class]int{
	fault.Malformed:    http.StatusBadRequest,
	fault.Unauthorized: http.StatusUnauthorized,
	fault.Forbidden:    http.StatusForbidden,
	fault.NotFound:     http.StatusNotFound,
	fault.Conflict:     http.StatusConflict,
	fault.TooLarge:     http.StatusRequestEntityTooLarge,
	fault.Invalid:      http.StatusUnprocessableEntity,
	fault.TooMany:      http.StatusTooManyRequests,
	fault.Unavailable:  http.StatusServiceUnavailable,
}

// written is a reply that writes its own JSON.
type written func(io.Writer) error

// route answers with the handler's result, or its error, as JSON.
func (s *Server) route(handle func(*http.Request) (any, error)) http.Handler {
	return s.routeUpTo(maxBody, handle)
}

func (s *Server) routeUpTo(bodySize int64, handle func(*http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		connection, deadline := http.NewResponseController(w), time.Now().Add(requestPatience)
		_, _ = connection.SetReadDeadline(deadline), connection.SetWriteDeadline(deadline)
		r.Body = http.MaxBytesReader(w, r.Body, bodySize)
		if reply, err := handle(r); err != nil {
			s.refuse(w, r, err)
		} else {
			writeJSON(w, http.StatusOK, reply)
		}
	})
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	refusal, ok := errors.AsType[*fault.Error](err)
	if rule, broken := errors.AsType[*game.Error](err); broken {
		refusal = fault.New(fault.Invalid, string(rule.Code), "%s", rule.Message)
	} else if !ok {
		if r.Context().Err() == nil {
			// The pattern, not the path: a table's address is a secret of its round.
			s.Log.Error("request failed", "route", r.Pattern, "error", err)
		}
		refusal = fault.New(fault.Unavailable, "storage", "the server cannot use its database just now; the game is kept, so try again")
	}
	s.metrics.refusals.WithLabelValues(refusal.Code).Inc()
	writeRefusal(w, refusal)
}

func writeRefusal(w http.ResponseWriter, refusal *fault.Error) {
	writeJSON(w, statusOf[refusal.Class], map[string]any{"error": refusal})
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// Writing fails only when the client has gone.
	if write, ok := body.(written); ok {
		_ = write(w)
	} else {
		_ = json.NewEncoder(w).Encode(body)
	}
}

func readBody(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, fault.New(fault.TooLarge, "too_large", "this request's body has at most %d bytes", tooLarge.Limit)
	} else if err != nil {
		return nil, fault.New(fault.Malformed, "bad_body", "the body did not arrive whole")
	}
	return body, nil
}

func readJSON(r *http.Request, into any) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	return decode(body, into)
}

func decode(body []byte, into any) error {
	err := json.Unmarshal(body, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fault.New(fault.Malformed, "bad_json", "the body has a JSON %.40s in the wrong place %s", wrong.Value, wrong.Field)
	}
	if _, isRule := errors.AsType[*game.Error](err); err != nil && !isRule {
		return fault.New(fault.Malformed, "bad_json", "the body is not valid JSON: %v", err)
	}
	return err
}
