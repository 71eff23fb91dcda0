package puzzle

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/coach"
	"schafkopf/internal/coach/review"
)

// The file is part of every download, so a puzzle is one short line:
//
//	taking hard 4711 .01003210 2:97:38 01:45:-2
//
// That is the theme, the difficulty, the deal's number or its 32 cards, the moves after a dot, and each choice with its
// chance in percent and its payout. A move is a digit that counts among those that are legal, and a bid is
// written as the contract that it is meant for, or as pass.
const (
	digits = "0123456789abcdefghijklmnopqrstuvwxyz"
	pass   = "-"
)

var errLine = errors.New("not a puzzle")

// Deal returns the deal of a number, under the basic rules.
func Deal(number uint64) game.Game {
	return game.Shuffle(game.Rules{}, rand.New(rand.NewPCG(number, 0)))
}

func legalMoves(g *game.Game) (moves []game.Move) {
	if g.Phase().Ended() {
		return nil
	}
	for c := range g.Cards().All() {
		moves = append(moves, game.Move{Card: &c})
	}
	if moves != nil {
		return moves
	}
	state := g.State()
	for _, call := range state.Calls {
		moves = append(moves, game.Move{Call: call})
	}
	for _, c := range state.Contracts {
		moves = append(moves, game.Move{Contract: &c})
	}
	return moves
}

// Line returns the entry as [Parse] reads it.
func (e *Entry) Line() string {
	line := fmt.Appendf(nil, "%s %s ", e.Theme, e.Difficulty)
	if e.Deal != 0 {
		line = strconv.AppendUint(line, e.Deal, 10)
	} else {
		for seat := range 4 {
			for _, c := range e.Game.Dealt(seat) {
				line = append(line, digits[c])
			}
		}
	}
	line = append(line, " ."...)
	for n, made := range e.Game.Moves() {
		line = append(line, digits[slices.IndexFunc(legalMoves(new(e.Game.After(n))), func(m game.Move) bool {
			return m.Call == made.Call && samePointee(m.Card, made.Card) && samePointee(m.Contract, made.Contract)
		})])
	}
	v := e.Game.View(e.Game.Turn())
	for _, c := range e.Choices {
		line = append(line, ' ')
		for _, card := range c.Cards {
			line = append(line, digits[(v.Cards()&(card.Set()-1)).Len()])
		}
		if c.Call == game.Pass {
			line = append(line, pass...)
		} else if c.Call != "" {
			line = append(line, digits[slices.Index(v.Contracts(), c.Contract)])
		}
		line = fmt.Appendf(line, ":%d:%d", int(math.Round(100*c.Chance)), int(math.Round(c.Payout)))
	}
	return string(line) + "\n"
}

func samePointee[T comparable](a, b *T) bool { return a == b || a != nil && b != nil && *a == *b }

// Parse reads a file of puzzles.
func Parse(file string) (entries []Entry, err error) {
	for line := range strings.Lines(file) {
		e, err := parseLine(strings.Fields(line))
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", len(entries)+1, err)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func parseLine(fields []string) (e Entry, err error) {
	if len(fields) < 6 {
		return e, errLine
	}
	e.Theme, e.Difficulty = coach.Theme(fields[0]), review.Difficulty(fields[1])
	if e.Game, e.Deal, err = parseDeal(fields[2]); err != nil {
		return e, err
	}
	for _, digit := range strings.TrimPrefix(fields[3], ".") {
		move, err := pick(legalMoves(&e.Game), digit)
		if err != nil {
			return e, err
		}
		if err := e.Game.Apply(move); err != nil {
			return e, err
		}
	}
	if e.Game.Phase() != game.PhasePlay && e.Game.Phase() != game.PhaseAuction {
		return e, errLine
	}
	e.ID = idOf(&e.Game)
	v := e.Game.View(e.Game.Turn())
	for _, field := range fields[4:] {
		c, err := parseChoice(&v, strings.Split(field, ":"))
		if err != nil {
			return e, err
		}
		e.Choices = append(e.Choices, c)
	}
	return e, nil
}

func parseDeal(field string) (g game.Game, number uint64, err error) {
	if len(field) != 32 {
		number, err = strconv.ParseUint(field, 10, 64)
		return Deal(number), number, err
	}
	var hands [4][]game.Card
	deck := slices.Collect(game.Rules{}.Deck().All())
	for i, digit := range field {
		c, err := pick(deck, digit)
		if err != nil {
			return g, 0, err
		}
		hands[i/8] = append(hands[i/8], c)
	}
	g, err = game.New(game.Rules{}, hands)
	return g, 0, err
}

func parseChoice(v *game.View, parts []string) (c review.Choice, err error) {
	if len(parts) != 3 || parts[0] == "" {
		return c, errLine
	}
	percent, badChance := strconv.Atoi(parts[1])
	payout, badPayout := strconv.Atoi(parts[2])
	if err := errors.Join(badChance, badPayout); err != nil {
		return c, err
	}
	c.Chance, c.Payout = float64(percent)/100, float64(payout)
	switch {
	case v.Phase() == game.PhasePlay:
		for _, digit := range parts[0] {
			card, err := pick(slices.Collect(v.Cards().All()), digit)
			if err != nil {
				return c, err
			}
			c.Cards = append(c.Cards, card)
		}
	case parts[0] == pass:
		c.Call = game.Pass
	default:
		if c.Contract, err = pick(v.Contracts(), rune(parts[0][0])); err == nil {
			c.Call = v.LowestBid(c.Contract)
		}
	}
	return c, err
}

func pick[T any](list []T, digit rune) (item T, err error) {
	if i := strings.IndexRune(digits, digit); i >= 0 && i < len(list) {
		return list[i], nil
	}
	return item, errLine
}
