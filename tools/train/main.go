// Train teaches the bots' networks by self-play, and writes their weights.
//
//	go run ./tools/train -time 30m
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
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
	duration  = flag.Duration("time", 30*time.Minute, "how long to train")
	threads   = flag.Int("threads", runtime.GOMAXPROCS(0), "how many games to play at once")
	seed      = flag.Uint64("seed", 1, "seed of the deals and the first weights")
	resume    = flag.Bool("resume", false, "start from the weights in the folder; a network that has none there starts from nothing")
	rate      = flag.Float64("rate", 0.002, "learning rate at the start; it falls to nothing")
	folder    = flag.String("out", "internal/ai/policy", "folder of the weights files")
	rareShare = flag.Int("rare", 16, "how many deals in a hundred are chosen for a rare game")
)

// model is one network in training. Workers play with copies of it, and take turns to improve it.
type model struct {
	file   string
	layout policy.Layout
	// youth falls from 1 to 0 while a network that started from nothing takes its first steps.
	loss func(example *example, scores []float32, youth float64)

	mu       sync.Mutex
	net      *neural.Net
	adam     neural.Adam
	examples int
	resumed  bool
}

func (m *model) start(rng *rand.Rand) error {
	if m.net = neural.New(rng); !*resume {
		return nil
	}
	file, err := os.ReadFile(filepath.Join(*folder, m.file))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	m.resumed = true
	if err == nil {
		m.net, err = m.layout.Read(file)
	}
	return err
}

func (m *model) save() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	log.Printf("%s: %d examples", m.file, m.examples)
	path, net := filepath.Join(*folder, m.file), new(*m.net)
	if !m.resumed {
		m.adam.Prune(net)
	}
	if err := os.WriteFile(path+".new", m.layout.Write(net), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

func saveAll(models []*model) (err error) {
	for _, m := range models {
		err = errors.Join(err, m.save())
	}
	return err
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
	rng := rand.New(rand.NewPCG(*seed, 0))
	var models []*model
	for net, layout := range policy.Layouts() {
		m := &model{file: policy.Net(net).File(), layout: layout, loss: policyLoss}
		if policy.Net(net) == policy.CallNet {
			m.loss = valueLoss
		}
		if err := m.start(rng); err != nil {
			return err
		}
		models = append(models, m)
	}
	start := time.Now()
	var workers errgroup.Group
	for i := range *threads {
		w := &worker{rng: rand.New(rand.NewPCG(*seed, uint64(i+1)))}
		for net, m := range models {
			w.buffers = append(w.buffers, newReplayBuffer(m))
			w.judge.Nets[net] = w.buffers[net].copy
		}
		workers.Go(func() error {
			for saved := start; time.Since(start) < *duration; {
				if err := w.playDeal(float64(time.Since(start)) / float64(*duration)); err != nil {
					return err
				}
				if i == 0 && time.Since(saved) > time.Minute {
					saved = time.Now()
					if err := saveAll(models); err != nil {
						return err
					}
				}
			}
			return nil
		})
	}
	return errors.Join(workers.Wait(), saveAll(models))
}
