package guest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

const (
	// silenceLimit is well above the pause between two of the socket's heartbeats.
	silenceLimit = 15 * time.Second
	maxReply     = 1 << 20
)

// refusal is the server's last word on a request.
type refusal struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (r *refusal) Error() string { return r.Message }

// outage is a failure that may pass. The request may or may not have been carried out.
type outage struct{ error }

// client speaks to one table.
type client struct {
	link  Link
	token string
}

func (c *client) header() http.Header {
	header := http.Header{}
	if c.token != "" {
		header.Set("Authorization", "Bearer "+c.token)
	}
	return header
}

func (c *client) post(ctx context.Context, route string, body, reply any) error {
	text, err := json.Marshal(body)
	if err != nil {
		return err
	}
	return c.request(ctx, http.MethodPost, route, text, reply)
}

func (c *client) request(ctx context.Context, method, route string, body []byte, reply any) error {
	ctx, cancel := context.WithTimeout(ctx, silenceLimit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, c.link.api+route, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = c.header()
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return outage{err}
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return failureOf(response)
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, maxReply)).Decode(reply); err != nil {
		return outage{fmt.Errorf("reading the server's answer: %w", err)}
	}
	return nil
}

// failureOf takes an error of any other shape than the server's for a proxy's, whose server may come back.
func failureOf(response *http.Response) error {
	var reply struct{ Error *refusal }
	if json.NewDecoder(io.LimitReader(response.Body, maxReply)).Decode(&reply) != nil || reply.Error == nil {
		return outage{fmt.Errorf("the server answered %s", response.Status)}
	}
	reply.Error.status = response.StatusCode
	if response.StatusCode == http.StatusTooManyRequests || response.StatusCode == http.StatusServiceUnavailable {
		return outage{reply.Error}
	}
	return reply.Error
}

// feed holds a socket's latest view. It reads on while the engine thinks, since only reading answers the server's pings.
type feed struct {
	views chan *view
	// err is set before views is closed.
	err error
}

// watch follows the table until ctx is done.
func (c *client) watch(ctx context.Context) (*feed, error) {
	dialling, cancel := context.WithTimeout(ctx, silenceLimit)
	defer cancel()
	conn, response, err := websocket.Dial(dialling, c.link.api+"/socket?heartbeat", &websocket.DialOptions{HTTPHeader: c.header()}) //nolint:bodyclose // Dial closes it.
	if err != nil && response != nil && response.StatusCode >= http.StatusBadRequest {
		return nil, failureOf(response)
	} else if err != nil {
		return nil, outage{err}
	}
	conn.SetReadLimit(maxReply)
	f := &feed{views: make(chan *view, 1)}
	go func() {
		defer close(f.views)
		defer func() { _ = conn.CloseNow() }()
		for f.err == nil {
			f.err = f.receive(ctx, conn)
		}
	}()
	return f, nil
}

func (f *feed) receive(ctx context.Context, conn *websocket.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, silenceLimit)
	defer cancel()
	_, message, err := conn.Read(ctx)
	if err != nil {
		return outage{errors.New("the connection was lost")}
	}
	v, err := parseView(message)
	if v != nil {
		select {
		case <-f.views:
		default:
		}
		f.views <- v
	}
	return err
}
