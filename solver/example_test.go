package solver_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"schafkopf/game"
	"schafkopf/solver"
)

// exampleGame is a Rufspiel in which the declarer is about to lead.
func exampleGame() game.Game {
	var r game.Record
	err := json.Unmarshal([]byte(`{"contract": {"kind": "rufspiel", "suit": "E", "declarer": 0}, "hands": [
		["EO","GO","HO","HA","E7","GA","GZ","SA"], ["SO","SU","HZ","GK","G9","G8","SZ","SK"],
		["EU","H7","EA","EZ","EK","E9","G7","S9"], ["GU","HU","HK","H9","H8","E8","S8","S7"]]}`), &r)
	if err != nil {
		log.Fatal(err)
	}
	g, err := game.Replay(r)
	if err != nil {
		log.Fatal(err)
	}
	return g
}

func ExampleSolver_Values() {
	g := exampleGame()
	values, err := solver.New().Values(context.Background(), &g)
	if err != nil {
		log.Fatal(err)
	}
	for c := range values.Cards.All() {
		fmt.Println(c, values.Points[c])
	}
	// Output:
	// EO 81
	// E7 65
	// GA 64
	// GZ 65
	// GO 81
	// HA 65
	// HO 81
	// SA 67
}

func ExampleSolver_Reaches() {
	g := exampleGame()
	wins, err := solver.New().Reaches(context.Background(), &g, game.SideDeclaring, game.PointsToWin)
	fmt.Println(wins, err)
	// Output: true <nil>
}

func ExampleSolver_TakesAll() {
	g := exampleGame()
	schwarz, err := solver.New().TakesAll(context.Background(), &g, game.SideDeclaring)
	fmt.Println(schwarz, err)
	// Output: false <nil>
}

func ExampleSolver_Line() {
	g := exampleGame()
	line, err := solver.New().Line(context.Background(), &g)
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range line {
		if err := g.Play(c); err != nil {
			log.Fatal(err)
		}
	}
	result, _ := g.Result()
	fmt.Println(len(line), "cards,", result.Points, "points")
	// Output: 32 cards, 81 points
}
