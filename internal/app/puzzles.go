package app

import (
	"cmp"
	"context"
	"slices"

	"schafkopf/internal/coach"
	"schafkopf/internal/coach/puzzle"
	"schafkopf/internal/coach/review"
	"schafkopf/internal/fault"
)

// PuzzleList holds all puzzles.
type PuzzleList struct {
	Puzzles []ListedPuzzle `json:"puzzles"`
}

// ListedPuzzle is a puzzle without its game.
type ListedPuzzle struct {
	ID         string            `json:"id"`
	Theme      coach.Theme       `json:"theme"`
	Difficulty review.Difficulty `json:"difficulty"`
}

// ListPuzzles returns all puzzles.
func (a *App) ListPuzzles(context.Context, Caller, Empty) (list PuzzleList, err error) {
	puzzles, err := puzzle.All()
	for _, p := range puzzles {
		list.Puzzles = append(list.Puzzles, ListedPuzzle{p.ID, p.Theme, p.Difficulty})
	}
	return list, err
}

// PuzzleRequest names a puzzle.
type PuzzleRequest struct {
	Puzzle string `json:"-" path:"puzzle"`
}

// ViewPuzzle returns a puzzle with its solution.
func (a *App) ViewPuzzle(_ context.Context, _ Caller, r PuzzleRequest) (puzzle.Puzzle, error) {
	puzzles, err := puzzle.All()
	if i := slices.IndexFunc(puzzles, func(p puzzle.Entry) bool { return p.ID == r.Puzzle }); i >= 0 {
		return puzzles[i].Puzzle()
	}
	return puzzle.Puzzle{}, cmp.Or[error](err, fault.New(fault.NotFound, "no_puzzle", "there is no such puzzle"))
}
