// Train teaches the bots' networks by self-play, and writes their weights.
//
//	go run ./tools/train -time 30m
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"schafkopf/internal/ai/neural"
	"schafkopf/internal/ai/policy"
)

var (
	duration = flag.Duration("time", 30*time.Minute, "how long to train")
	threads  = flag.Int("threads", runtime.GOMAXPROCS(0), "how many games to play at once")
	seed     = flag.Uint64("seed", 1, "seed of the deals and the first weights")
	resume   = flag.Bool("resume", false, "start from the weights in the folder, not from nothing")
	rate     = flag.Float64("rate", 0.002, "learning rate at the start; it falls to nothing")
	folder   = flag.String("out", "internal/ai/policy", "folder of cards.bin and calls.bin")
)

// model is one network in training. Workers play with copies of it, and take turns to improve it.
type model struct {
	file   string
	layout policy.Layout
	loss   func(example *example, scores []float32, progress float64)

	mu       sync.Mutex
	net      *neural.Net
	adam     neural.Adam
	examples int
}

func (m *model) start(rng *rand.Rand) error {
	if m.net = neural.New(rng); !*resume {
		return nil
	}
	file, err := os.ReadFile(filepath.Join(*folder, m.file))
	if err == nil {
		m.net, err = m.layout.Read(file)
	}
	return err
}

func (m *model) save() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	log.Printf("%s: %d examples", m.file, m.examples)
	path := filepath.Join(*folder, m.file)
	if err := os.WriteFile(path+".new", m.layout.Write(m.net), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

func main() {
	flag.Parse()
	if err := train(); err != nil {
		log.Fatal(err)
	}
}

func train() error {
	if *threads < 1 || *duration <= 0 {
		return fmt.Errorf("-threads and -time must be above zero")
	}
	cards, calls := &model{file: "cards.bin", loss: policyLoss}, &model{file: "calls.bin", loss: valueLoss}
	cards.layout, calls.layout = policy.Layouts()
	rng := rand.New(rand.NewPCG(*seed, 0))
	if err := errors.Join(cards.start(rng), calls.start(rng)); err != nil {
		return err
	}
	start := time.Now()
	var workers errgroup.Group
	for i := range *threads {
		w := &worker{rng: rand.New(rand.NewPCG(*seed, uint64(i+1))), cards: newReplayBuffer(cards), calls: newReplayBuffer(calls)}
		w.judge.Nets = policy.Nets{Cards: w.cards.copy, Calls: w.calls.copy}
		workers.Go(func() error {
			for saved := start; time.Since(start) < *duration; {
				if err := w.playDeal(float64(time.Since(start)) / float64(*duration)); err != nil {
					return err
				}
				if i == 0 && time.Since(saved) > time.Minute {
					saved = time.Now()
					if err := errors.Join(cards.save(), calls.save()); err != nil {
						return err
					}
				}
			}
			return nil
		})
	}
	return errors.Join(workers.Wait(), cards.save(), calls.save())
}
