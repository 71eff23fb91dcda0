package engine

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"time"

	"schafkopf/game"
)

const (
	// MoveTimeout is how long an outside engine may take over a move.
	MoveTimeout = 30 * time.Second
	// exitGrace is how long an engine may live after its input has ended.
	exitGrace = time.Second
	// interruptLag covers a Ctrl-C that ends the engine before it has reached us.
	interruptLag = 100 * time.Millisecond
)

var errNoAnswer = errors.New("the engine stopped without an answer")

// Process is a running outside engine. After an error it must not be asked again.
type Process struct {
	requests    *json.Encoder
	replies     *bufio.Scanner
	moveTimeout time.Duration
	// end stops the engine, and says how it exited.
	end func() string
}

// Start runs a command as an engine. The caller must stop it.
func Start(command []string, moveTimeout time.Duration) (*Process, error) {
	alive, cancel := context.WithCancel(context.Background())
	cmd := exec.CommandContext(alive, command[0], command[1:]...)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	err := errors.Join(inErr, outErr)
	if err == nil {
		cmd.Stderr, cmd.Cancel, cmd.WaitDelay = os.Stderr, in.Close, exitGrace
		err = cmd.Start()
	}
	if err != nil {
		cancel()
		return nil, fmt.Errorf("starting the engine: %w", err)
	}
	return &Process{json.NewEncoder(in), bufio.NewScanner(out), moveTimeout, sync.OnceValue(func() string {
		cancel()
		_ = cmd.Wait() // The process state tells the same.
		return cmd.ProcessState.String()
	})}, nil
}

// Stop ends the engine's input, and kills it if it lives on.
func (p *Process) Stop() { p.end() }

// Move asks for a move. The game and the state are one seat's view, in any form that encodes as the protocol's.
func (p *Process) Move(ctx context.Context, record, state any) (game.Move, error) {
	var move game.Move
	request, done := map[string]any{"op": "move", "game": record, "state": state}, make(chan error, 1)
	go func() { done <- p.exchange(request, &move) }()
	select {
	case <-ctx.Done():
		return game.Move{}, ctx.Err()
	case <-time.After(p.moveTimeout):
		return game.Move{}, fmt.Errorf("the engine was silent for %v; does it flush its replies?", p.moveTimeout)
	case err := <-done:
		if errors.Is(err, errNoAnswer) {
			time.Sleep(interruptLag)
			err = fmt.Errorf("%w (%s)", err, p.end())
		}
		return move, err
	}
}

func (p *Process) exchange(request any, move *game.Move) error {
	if p.requests.Encode(request) != nil {
		return errNoAnswer
	}
	if !p.replies.Scan() {
		if err := p.replies.Err(); err != nil {
			return fmt.Errorf("reading the engine's reply: %w", err)
		}
		return errNoAnswer
	}
	var reply struct {
		game.Move
		Error any `json:"error"`
	}
	if err := json.Unmarshal(p.replies.Bytes(), &reply); err != nil {
		return fmt.Errorf("the reply %.200q is no move: %w", p.replies.Text(), err)
	}
	if reply.Error != nil {
		return fmt.Errorf("the engine answered with an error: %#.500q", p.replies.Text())
	}
	*move = reply.Move
	return nil
}
