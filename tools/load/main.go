// Load starts a server on loopback and plays at many tables at once.
//
//	go run ./tools/load -server ./schafkopf -tables 2000 -time 5m
//	go run ./tools/load -server ./schafkopf -tables 50 -kills 100
//	go run ./tools/load -server ./schafkopf -tables 25 -online duplicate
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

var (
	program  = flag.String("server", "schafkopf", "the program to start")
	count    = flag.Int("tables", 200, "tables, each with four sockets")
	duration = flag.Duration("time", time.Minute, "how long each table makes a move a second")
	kills    = flag.Int("kills", 0, "instead, kill the server this often under full load, and look for lost moves")
)

type server struct {
	*exec.Cmd
	url string
}

func start(db string) (*server, error) {
	cmd := exec.Command(*program, "serve", "--addr", "127.0.0.1:0", "--db", db, "--max-tables", "0", "--max-sockets", "0")
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	s := &server{cmd, regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)}
	if s.url == "" {
		s.kill()
		return nil, fmt.Errorf("the server printed no address: %w", err)
	}
	return s, nil
}

func (s *server) kill() { _, _ = s.Process.Kill(), s.Wait() }

func (s *server) peakMemory() string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid))
	return strings.Join(strings.Fields(regexp.MustCompile(`VmHWM:.*`).FindString(string(status))), " ")
}

func main() {
	flag.Parse()
	// The generator's own pauses would count as the server's.
	debug.SetGCPercent(800)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	dir, err := os.MkdirTemp("", "schafkopf-load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	db := filepath.Join(dir, "load.db")
	if *online != "" {
		return holdCup(db)
	}
	s, err := start(db)
	if err != nil {
		return err
	}
	defer s.kill()
	tables := make([]table, *count)
	if err := each(tables, 16, func(t *table) error { return t.open(s.url) }); err != nil {
		return err
	}
	if *kills > 0 {
		s.kill()
		return killRounds(db, tables)
	}
	return measure(s, tables)
}

func each(tables []table, atOnce int, do func(*table) error) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := range tables {
		group.Go(func() error { return do(&tables[i]) })
	}
	return group.Wait()
}

func measure(s *server, tables []table) error {
	if err := each(tables, 16, func(t *table) error { return t.join(s.url) }); err != nil {
		return err
	}
	var mu sync.Mutex
	var delays []time.Duration
	begin := time.Now()
	err := each(tables, len(tables), func(t *table) error {
		for due := begin.Add(rand.N(time.Second)); time.Since(begin) < *duration; due = due.Add(time.Second) {
			time.Sleep(time.Until(due))
			delay, err := t.move(s.url)
			if err != nil {
				return err
			}
			mu.Lock()
			delays = append(delays, delay)
			mu.Unlock()
		}
		return nil
	})
	if err != nil || len(delays) == 0 {
		return errors.Join(err, errors.New("the run did not finish"))
	}
	slices.Sort(delays)
	at := func(share float64) time.Duration {
		return delays[int(share*float64(len(delays)-1))].Round(100 * time.Microsecond)
	}
	fmt.Printf("%d tables, %d moves, %.0f a second\nfrom a move to all four seats: median %v, 99th percentile %v, worst %v\nserver's %s\n",
		len(tables), len(delays), float64(len(delays))/time.Since(begin).Seconds(), at(0.5), at(0.99), at(1), s.peakMemory())
	return nil
}

func killRounds(db string, tables []table) error {
	for round := 0; ; round++ {
		s, err := start(db)
		if err != nil {
			return err
		}
		err = each(tables, 16, func(t *table) error { return errors.Join(t.checkKept(s.url), t.connect(s.url)) })
		if err != nil || round == *kills {
			s.kill()
			moves := 0
			for i := range tables {
				moves += tables[i].moves
			}
			if err == nil {
				fmt.Printf("%d kills, %d acknowledged moves, none lost\n", round, moves)
			}
			return err
		}
		alive, killed := context.WithTimeout(context.Background(), 50*time.Millisecond+rand.N(250*time.Millisecond))
		var killer sync.WaitGroup
		killer.Go(func() { <-alive.Done(); s.kill() })
		err = each(tables, len(tables), func(t *table) error {
			for {
				if _, err := t.move(s.url); err != nil && alive.Err() == nil {
					return err
				} else if err != nil {
					return nil
				}
			}
		})
		killed()
		if killer.Wait(); err != nil {
			return err
		}
	}
}
