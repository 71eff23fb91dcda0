package arena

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
	// exitGrace is how long an engine may live after its input has ended.
	exitGrace = time.Second
	// interruptLag covers a Ctrl-C that ends the engine before it has reached us.
	interruptLag = 100 * time.Millisecond
)

var errNoAnswer = errors.New("the engine stopped without an answer")

// process is a running engine. After an error it must not be asked again.
type process struct {
	requests    *json.Encoder
	replies     *bufio.Scanner
	moveTimeout time.Duration
	// end stops the engine, and says how it exited.
	end func() string
}

func outside(name string, command []string, moveTimeout time.Duration) Player {
	return Player{name, func() (mover, func(), error) {
		p, err := startProcess(command, moveTimeout)
		if err != nil {
			return nil, nil, fmt.Errorf("starting the engine: %w", err)
		}
		return p.move, func() { p.end() }, nil
	}}
}

func startProcess(command []string, moveTimeout time.Duration) (*process, error) {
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
		return nil, err
	}
	return &process{json.NewEncoder(in), bufio.NewScanner(out), moveTimeout, sync.OnceValue(func() string {
		cancel()
		_ = cmd.Wait() // The process state tells the same.
		return cmd.ProcessState.String()
	})}, nil
}

func (p *process) move(ctx context.Context, v *game.View) (game.Move, error) {
	var move game.Move
	record, done := v.Record(), make(chan error, 1)
	go func() { done <- p.exchange(record, &move) }()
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

func (p *process) exchange(record game.Record, move *game.Move) error {
	if p.requests.Encode(map[string]any{"op": "move", "game": record}) != nil {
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
