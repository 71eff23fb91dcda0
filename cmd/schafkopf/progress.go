package main

import (
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress shows how much of the input has been read. Without a terminal it does nothing.
type progress struct {
	bar     *progressbar.ProgressBar
	undrawn atomic.Int64
	// drawn says that the bar may be on the screen.
	drawn bool
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func newProgress(stderr io.Writer, paths []string) *progress {
	if !isTerminal(stderr) {
		return &progress{}
	}
	return &progress{bar: progressbar.NewOptions64(totalSize(paths),
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetDescription("Reading"),
		progressbar.OptionShowBytes(true),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	)}
}

// totalSize is -1, for a spinner, where a size is not known.
func totalSize(paths []string) (total int64) {
	for _, path := range paths {
		info, err := os.Stat(path)
		if path == stdinPath || err != nil || !info.Mode().IsRegular() {
			return -1
		}
		total += info.Size()
	}
	return max(total, 1)
}

// Write counts bytes as read. It alone may be called from another goroutine.
func (p *progress) Write(read []byte) (int, error) {
	p.undrawn.Add(int64(len(read)))
	return len(read), nil
}

// draw brings the bar up to date. One that cannot be drawn must not stop the reading.
func (p *progress) draw() {
	if n := p.undrawn.Swap(0); n > 0 && p.bar != nil {
		_ = p.bar.Add64(n)
		p.drawn = true
	}
}

// clear frees the line for other text.
func (p *progress) clear() {
	if p.drawn {
		_ = p.bar.Clear()
		p.drawn = false
	}
}
