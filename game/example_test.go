package game_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"schafkopf/game"
)

// Forehand plays the lowest contract that the hand allows, and everybody plays the first legal card.
func Example() {
	g := game.Shuffle(game.Rules{}, rand.New(rand.NewPCG(1, 2)))
	for !g.Phase().Ended() {
		var err error
		switch state := g.State(); {
		case state.Phase == game.PhasePlay:
			err = g.Play(state.Cards[0])
		case state.Phase == game.PhaseDeclare:
			err = g.Declare(state.Contracts[0])
		case g.Turn() == 0:
			err = g.Call("rufspiel")
		default:
			err = g.Call(game.Pass)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	contract, _ := g.Contract()
	result, _ := g.Result()
	fmt.Println(contract, result.Points, result.Reason, result.Payout)
	// Output: Rufspiel GA 102 declarers_schneider [30 -30 -30 30]
}

func ExampleReplay() {
	var record game.Record
	if err := json.Unmarshal([]byte(`{
		"hands": [null, ["SO","SU","HZ","EA","E9","G8","SZ","SK"], null, null],
		"contract": {"kind": "rufspiel", "suit": "E", "declarer": 3},
		"plays": ["E7"]}`), &record); err != nil {
		log.Fatal(err)
	}
	g, err := game.Replay(record)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("legal:", g.Cards())

	err = g.Play(game.CardOf(game.Eichel, game.Nine))
	fmt.Println(errors.Is(err, game.ErrSauMustBePlayed), err)
	// Output:
	// legal: EA
	// true seat 1 may not play E9: Eichel was led, so the called EA must be played
}

func ExampleGame_View() {
	g := game.Shuffle(game.Rules{}, rand.New(rand.NewPCG(1, 2)))
	view := g.View(0)
	fmt.Println(view.Hand().Len(), "held,", view.Unseen().Len(), "unseen; may say", view.Calls())
	// Output: 8 held, 24 unseen; may say [pass rufspiel solo solo-tout]
}

func ExampleRules_Price() {
	for _, item := range (game.Rules{}).Price(game.Outcome{Kind: game.Solo, Schwarz: true}) {
		fmt.Println(item.Item, item.Amount, item.Total)
	}
	// Output:
	// base 50 50
	// schneider 10 60
	// schwarz 10 70
}
