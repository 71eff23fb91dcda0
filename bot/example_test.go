package bot_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"schafkopf/bot"
	"schafkopf/game"
)

// A bot plays all four seats, each from that seat's own view.
func ExampleBot_Move() {
	player := bot.Bot{Level: bot.Club, Seed: 1}
	// Under these rules somebody must play, even if all pass.
	rules, err := game.Preset("tournament")
	if err != nil {
		log.Fatal(err)
	}
	g := game.Shuffle(rules, rand.New(rand.NewPCG(1, 2)))
	for !g.Phase().Ended() {
		view := g.View(g.Turn())
		move, err := player.Move(context.Background(), &view)
		if err != nil {
			log.Fatal(err)
		}
		if err := g.Apply(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(g.Phase(), len(g.Tricks()))
	// Output: over 8
}
