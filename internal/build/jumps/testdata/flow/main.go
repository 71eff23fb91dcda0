// Flow prints what comes of every way to leave a function and to come back into it, and of a real search.
package main

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"runtime"

	"schafkopf/game"
	"schafkopf/solver"
)

func main() {
	fmt.Println(tangle(1), tangle(2), tangle(27), deep(3000), switched(), pulled())
	for i := range 5 {
		fmt.Println(recovered(i))
	}
	s, rng := solver.New(), rand.New(rand.NewPCG(1, 1))
	for range 5 {
		shuffled := game.Shuffle(game.Rules{}, rng)
		g, err := game.Replay(game.Record{Hands: shuffled.Record().Hands, Contract: &game.Contract{Kind: game.Solo, Suit: game.Gras}})
		if err != nil {
			panic(err)
		}
		values, err := s.Values(context.Background(), &g)
		fmt.Println(values.Points, s.Nodes(), err)
	}
}

// tangle has loops that overlap, and are entered in their middles.
func tangle(n int) (sum int) {
	if n%2 == 0 {
		goto third
	}
first:
	sum += n
second:
	sum ^= 5
	runtime.Gosched()
third:
	if n++; n%3 == 0 {
		goto first
	}
	if sum += 7; n < 100 {
		goto second
	}
	return sum
}

// deep grows the stack from within a loop.
func deep(n int) (sum int) {
	for i := 0; i < 3 && n > 0; i++ {
		if sum += i; i == n%3 {
			sum += deep(n - 1)
		}
	}
	return sum
}

func switched() (sum int) {
	numbers := make(chan []int)
	go func() {
		defer close(numbers)
		for i := range 20 {
			for j := range i {
				numbers <- []int{i, j}
			}
			runtime.GC()
		}
	}()
	for pair := range numbers {
		sum = (sum*3 + pair[0] - pair[1]) % 10007
	}
	return sum
}

func pulled() (sum int) {
	next, stop := iter.Pull(game.Herz.Cards().All())
	defer stop()
	for c, more := next(); more; c, more = next() {
		sum = 2*sum + c.Points()
	}
	return sum
}

func recovered(how int) (log []any) {
	for i := range 3 {
		defer func() { log = append(log, i, recover()) }()
		var nothing *int
		switch {
		case i < 2:
		case how == 0:
			panic("asked for")
		case how == 1:
			log = append(log, *nothing)
		case how == 2:
			log = append(log, log[i])
		case how == 3:
			log = append(log, i/(how-3))
		}
	}
	return log
}
