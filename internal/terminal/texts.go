package terminal

import (
	"schafkopf/game"
	"schafkopf/internal/text"
)

var (
	greeting      = text.Get("terminal.greeting")
	you           = text.Get("terminal.you")
	dealtBy       = text.Get("terminal.dealt_by")
	allPassed     = text.Get("terminal.all_passed")
	nobodyAccepts = text.Get("terminal.nobody_accepts")
	exchanged     = text.Get("terminal.exchanged")
	exchangedOwn  = text.Get("terminal.exchanged_own")
	needed        = text.Get("terminal.needed")
	questions     = map[game.Phase]text.Text{game.PhaseHochzeit: text.Get("terminal.accept"), game.PhaseExchange: text.Get("terminal.give")}
	trumpsLabel   = text.Get("terminal.trumps")
	othersLabel   = text.Get("terminal.suits")
	chooseLabel   = text.Get("terminal.choose")
	hinted        = text.Get("terminal.hint")
	partnerShown  = text.Get("terminal.partner")
	trickTitle    = text.Get("terminal.trick")
	trickTaken    = text.Same("  → %s, %s")
	outcome       = text.Same("\n%s: %s")
	priced        = text.Get("terminal.price")
	withTotal     = text.Get("terminal.with_total")
	itemNames     = map[string]text.Text{
		"base":  text.Get("terminal.price_base"),
		"knock": text.Get("terminal.price_knock"),
	}

	notAnOption = text.Get("terminal.not_an_option")
	notACard    = text.Get("terminal.not_a_card")
	notInHand   = text.Get("terminal.not_in_hand")
	ambiguous   = text.Get("terminal.ambiguous")
	refusals    = map[game.Code]text.Text{
		game.ErrFollowSuit:      text.Get("terminal.follow_suit"),
		game.ErrFollowTrump:     text.Get("terminal.follow_trump"),
		game.ErrSauMustBePlayed: text.Get("terminal.sau_must_be_played"),
		game.ErrSauNotDiscarded: text.Get("terminal.sau_not_discarded"),
		game.ErrRunAway:         text.Get("terminal.run_away"),
		game.ErrReturnsTrump:    text.Get("terminal.returns_trump"),
	}
)
