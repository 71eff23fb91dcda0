package server

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
)

// wireBuffer has room for a ping or its answer.
const wireBuffer = 32

// wire is a socket's connection. net/http's two buffers would be more than half of
// an idle table's memory, so it has tiny ones, and borrows a large one for each message.
type wire struct {
	net.Conn
	// turn is no mutex: it is held while a write hangs, and testing/synctest's clock stops for whoever waits for a mutex.
	turn     chan struct{}
	gathered *bytes.Buffer
}

func newWire() *wire { return &wire{turn: make(chan struct{}, 1)} }

func (w *wire) lock()   { w.turn <- struct{}{} }
func (w *wire) unlock() { <-w.turn }

var gatherBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (w *wire) Write(part []byte) (int, error) {
	w.lock()
	defer w.unlock()
	if w.gathered != nil {
		return w.gathered.Write(part)
	}
	return w.Conn.Write(part)
}

// gather holds writes back until flush, which sends them in one system call. Only one goroutine may use the pair.
func (w *wire) gather() {
	w.lock()
	defer w.unlock()
	w.gathered = gatherBuffers.Get().(*bytes.Buffer)
}

func (w *wire) flush() error {
	w.lock()
	defer w.unlock()
	_, err := w.Conn.Write(w.gathered.Bytes())
	w.gathered.Reset()
	gatherBuffers.Put(w.gathered)
	w.gathered = nil
	return err
}

// wiring hands a response's connection over as a wire.
type wiring struct {
	http.ResponseWriter
	wire *wire
}

func (w wiring) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	w.wire.Conn = conn
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, wireBuffer)
	}
	return w.wire, bufio.NewReadWriter(reader, bufio.NewWriterSize(w.wire, wireBuffer)), buffers.Flush()
}
