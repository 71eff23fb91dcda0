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
	"slices"
	"strings"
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
	only      = flag.String("only", "", "the files of the networks that learn, with commas between; all if empty")
	rareShare = flag.Int("rare", 16, "how many deals in a hundred are chosen for a rare game")
)

// model is one network in training. Workers play with copies of it, and take turns to improve it.
type model struct {
	file   string
	layout policy.Layout
	// frozen networks play, but do not learn.
	frozen bool
	loss   loss

	mu       sync.Mutex
	net      *neural.Net
	adam     *neural.Adam
	examples int
	// meanError is that of the latest batches.
	meanError float64
	resumed   bool
}

func (m *model) start(shape neural.Shape, rng *rand.Rand) error {
	if m.net = neural.New(shape, rng); !*resume && !m.frozen {
		return nil
	}
	file, err := os.ReadFile(filepath.Join(*folder, m.file))
	if errors.Is(err, fs.ErrNotExist) && !m.frozen {
		return nil
	}
	m.resumed = true
	if err == nil {
		m.net, err = m.layout.Read(file)
	}
	if err == nil && m.net.Shape() != shape {
		return fmt.Errorf("%s has the shape %v, but it is now %v: train it anew", m.file, m.net.Shape(), shape)
	}
	return err
}

// The saves on the way are rounded finely, so that a run that is cut short loses nothing. The last is rounded to fit the browser's core.
const checkpointSteps, finalSteps = 127, 15

func (m *model) save(steps int8) error {
	if m.frozen {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	log.Printf("%s: %d examples, error %.4f", m.file, m.examples, m.meanError)
	path, net := filepath.Join(*folder, m.file), m.net.Clone()
	if !m.resumed {
		m.adam.Prune(net)
	}
	if err := os.WriteFile(path+".new", m.layout.Write(net, steps), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

func saveAll(models []*model, steps int8) (err error) {
	for _, m := range models {
		err = errors.Join(err, m.save(steps))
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
	var learning []string
	if *only != "" {
		learning = strings.Split(*only, ",")
	}
	for net, layout := range policy.Layouts() {
		m := &model{file: policy.Net(net).File(), layout: layout, loss: losses[net]}
		m.frozen = learning != nil && !slices.Contains(learning, m.file)
		if err := m.start(policy.Net(net).Shape(), rng); err != nil {
			return err
		}
		m.adam = neural.NewAdam(m.net)
		models = append(models, m)
	}
	for _, file := range learning {
		if !slices.ContainsFunc(models, func(m *model) bool { return m.file == file }) {
			return fmt.Errorf("-only names %q, which is no network's file", file)
		}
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
					if err := saveAll(models, checkpointSteps); err != nil {
						return err
					}
				}
			}
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	return saveAll(models, finalSteps)
}
