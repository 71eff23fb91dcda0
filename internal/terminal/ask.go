package terminal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/coach"
	"schafkopf/internal/text"
	"schafkopf/internal/text/words"
)

type command uint8

const (
	hint command = iota + 1
	quit
)

var commands = words.Index(map[command]string{hint: words.Spellings("answer.hint"), quit: words.Spellings("answer.quit")})

// callWords are those that a bid's own name does not cover.
var callWords = words.Index(map[game.Call]string{
	game.Pass:                words.Spellings("answer.no"),
	game.Call(game.Rufspiel): words.Spellings("answer.play"),
	game.Knock:               words.Spellings("answer.knock"),
	game.Kontra:              words.Spellings("answer.kontra"),
	game.Re:                  words.Spellings("answer.re"),
	game.Accept:              words.Spellings("answer.accept"),
})

var yesWords = strings.Fields(words.Spellings("answer.yes"))

// optionsOf lists a seat's moves as they are numbered.
func optionsOf(v *game.View) (options []game.Move) {
	for _, call := range v.Calls() {
		options = append(options, game.Move{Call: call})
	}
	if v.Phase() == game.PhaseDeclare {
		for _, contract := range v.Contracts() {
			options = append(options, game.Move{Contract: &contract})
		}
	}
	for _, c := range v.Order().Sort(v.Cards()) {
		options = append(options, game.Move{Card: &c})
	}
	return options
}

func (d *deal) ask(ctx context.Context, v *game.View) (game.Move, error) {
	options := optionsOf(v)
	if len(options) == 1 && options[0].Call == game.Pass {
		return options[0], nil
	}
	d.showChoice(v, options)
	for {
		answer, err := d.Answers.Next(len(options))
		if err != nil {
			return game.Move{}, err
		}
		switch commands[words.Fold(answer)] {
		case quit:
			return game.Move{}, ErrQuit
		case hint:
			advice, err := coach.Hint(ctx, v)
			if err != nil {
				return game.Move{}, err
			}
			d.say(hinted.With(d.move(advice.Move), advice.Reason.Text))
		default:
			move, refusal := parseAnswer(v, options, strings.TrimSpace(answer))
			if refusal == nil {
				return move, nil
			}
			fmt.Fprintln(d.Messages, refusal.In(d.Language))
		}
	}
}

// parseAnswer returns the option that an answer means, or else what is wrong with the answer.
func parseAnswer(v *game.View, options []game.Move, answer string) (game.Move, text.Text) {
	if number, err := strconv.Atoi(answer); err == nil && number >= 1 && number <= len(options) {
		return options[number-1], nil
	}
	if answer == "" && len(options) == 1 {
		return options[0], nil
	}
	if v.Cards() != 0 {
		return parseCard(v, answer, len(options))
	}
	call, _ := words.Call(answer)
	contract, err := words.Contract(answer)
	if err == nil {
		call = v.Rules().BidFor(contract)
	}
	if meant, known := callWords[words.Fold(answer)]; known {
		call = meant
	} else if slices.Contains(yesWords, words.Fold(answer)) && (v.Phase().AsksAll() || v.Phase() == game.PhaseHochzeit) {
		return options[1], nil
	}
	i := slices.IndexFunc(options, func(option game.Move) bool {
		if c := option.Contract; c != nil {
			return err == nil && c.Call() == contract.Call() && c.Suit == contract.Suit && c.Rank == contract.Rank
		}
		return option.Call == call || words.Fold(answer) != "" && slices.ContainsFunc(text.Languages(), func(l text.Language) bool {
			return words.Fold(text.Call(option.Call).In(l)) == words.Fold(answer)
		})
	})
	if i < 0 {
		return game.Move{}, notAnOption.With(len(options))
	}
	return options[i], nil
}

func parseCard(v *game.View, answer string, options int) (game.Move, text.Text) {
	meant := words.Meanings(answer)
	if meant == 0 {
		return game.Move{}, notACard.With(options)
	}
	// What could be several cards is clear enough where the hand holds one of them.
	if meant &= v.Hand(); meant == 0 {
		return game.Move{}, notInHand
	} else if meant.Len() > 1 {
		var names []text.Text
		for _, c := range v.Order().Sort(meant) {
			names = append(names, text.Card(c))
		}
		return game.Move{}, ambiguous.With(joined(names, ", "))
	}
	c := meant.At(0)
	if refusal, refused := errors.AsType[*game.Error](v.CheckCard(c)); refused {
		return game.Move{}, refusals[refusal.Code]
	}
	return game.Move{Card: &c}, nil
}
