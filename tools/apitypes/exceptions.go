package main

import (
	"maps"
	"reflect"
	"slices"

	"schafkopf/game"
)

// exceptions say what the Go types alone do not. A test holds real replies against the result.
type exceptions struct {
	// names are for types whose own would clash, or say too little without their package.
	names map[string]string
	// types are those with their own JSON, or of whose fields just one is set.
	types map[string]func(reflect.Type) *schema
	// fields are those that hold less than their type allows, or null.
	fields map[string]*schema
}

func (e exceptions) keys() []string {
	return slices.Concat(slices.Sorted(maps.Keys(e.names)), slices.Sorted(maps.Keys(e.types)), slices.Sorted(maps.Keys(e.fields)))
}

func (d *describer) listExceptions() exceptions {
	seat := d.define("Seat", "Seat counts clockwise from this deal's forehand (0), so the dealer is 3.", numbers(0, 1, 2, 3))
	suit := d.define("Suit", "Suit is Eichel, Gras, Herz or Schellen.", words(namesOf(game.Eichel, game.Schellen)...))
	bid := d.define("Bid", "Bid is a rank of the auction. They are listed low to high.", words(game.Bids()...))
	ranked := d.define("RankedBid", "RankedBid is a bid, or a Herz-Solo where the rules set that apart.", anyOf(bid, words(game.HerzSolo, game.HerzSolo+"-tout")))
	preset := d.define("Preset", "Preset names a rule set.", words(game.Presets()...))
	phase := d.define("Phase", `Phase is a stage of a deal, or "waiting" until play starts.`, words(append(namesOf(game.PhaseKnock, game.PhaseExchange), "waiting")...))
	rowKind := d.define("RowKind", "RowKind is a kind of contract, or of a row that is no game.", words(append(d.valuesOf("game.Kind"), d.valuesBeside("ledger.kindPass")...)...))
	refusal := d.define("CardRefusal", "CardRefusal is why a card in the hand may not be played.", words(without(d.valuesBeside("game.ErrFollowSuit"), string(game.ErrNotInHand))...))
	item := d.define("PriceItemName", "PriceItemName says what a line of a price is for.", words(d.priceItems()...))
	card := &schema{Ref: refPrefix + "Card"}
	oneField := func(t reflect.Type) *schema { return d.structure(t).exactlyOne() }
	always := func(names ...string) func(reflect.Type) *schema {
		return func(t reflect.Type) *schema { return d.structure(t).require(names...) }
	}

	return exceptions{
		names: map[string]string{
			"game.Record": "Game", "game.Options": "Rules", "game.Rules": "ChosenRules", "fault.Error": "Fault",
			"app.Seat": "TakenSeat", "coach.Reason": "Why", "daily.Outcome": "DailyOutcome", "daily.Place": "DailyPlace",
			"advice.Option": "RankedOption", "advice.Step": "NextStep",
			"tournament.View": "TournamentView", "tournament.RoundView": "TournamentRound",
			"tournament.TableView": "TournamentTable", "tournament.Stage": "TournamentStage", "tournament.List": "EntrantList", "ledger.Tally": "TableTally",
			"tournament.Standing": "TournamentStanding", "tournament.Listed": "ListedEntrant",
			"drill.Bidding": "BiddingDrill", "drill.Bid": "DrilledBid",
			"progress.Report": "ProgressReport", "progress.Grades": "OwnGrades",
			"ledger.RowOf": "Entry", "ledger.Evening": "SheetEvening", "ledger.Table": "RealTable", "table.Summary": "TableSummary",
		},
		types: map[string]func(reflect.Type) *schema{
			"game.Card": func(reflect.Type) *schema {
				return words(namesOf(game.CardOf(game.Eichel, game.Sau), game.CardOf(game.Schellen, game.Seven))...)
			},
			"game.Call": func(reflect.Type) *schema {
				return anyOf(words(without(d.valuesOf("game.Call"), string(game.HerzSolo))...), ranked)
			},
			"game.Contract": func(reflect.Type) *schema {
				flag := &schema{Type: "boolean"}
				return object(
					property{"kind", d.describe(reflect.TypeFor[game.Kind]()), false}, property{"suit", suit, true},
					property{"tout", flag, true}, property{"declarer", seat, true}, property{"muss", flag, true},
					property{"card", &schema{Ref: card.Ref, Description: "The called card, where it is no Sau."}, true},
					property{"partner", seat, true}, property{"given", card, true}, property{"returned", card, true})
			},
			"game.Rules": func(reflect.Type) *schema {
				return anyOf(preset, d.structure(reflect.TypeFor[game.Options]()).loosen())
			},
			"game.Result": func(t reflect.Type) *schema { return d.structure(t).loosen("points", "won", "schneider", "schwarz") },
			"text.Text": func(reflect.Type) *schema {
				word := &schema{Type: "string"}
				return &schema{Type: "object", Values: word, properties: []property{{"en", word, false}}}
			},
			"ledger.Line":     always("amounts"),
			"puzzle.Puzzle":   always("id", "reason"),
			"review.Solution": always("reason"),
			// Only a puzzle's theme is sent, and puzzles are about cards.
			"game.Move":     oneField,
			"table.Remark":  oneField,
			"app.GradeLine": func(t reflect.Type) *schema { return d.structure(t).exactlyOne("free") },
			"table.Action":  func(t reflect.Type) *schema { return d.structure(t).exactlyOne("seq", "id") },
		},
		fields: map[string]*schema{
			"game.Trick.Leader": seat, "game.Trick.Winner": seat, "game.SeatCall.Seat": seat, "game.State.Turn": seat,
			"table.Shown.Seat": seat, "app.PracticeRequest.Seat": seat, "app.OwnDeal.Seat": seat, "app.DeviceDeal.Seat": seat,
			"app.ClaimedGame.Seat": seat,
			"review.Decision.Seat": seat, "review.Clue.Seat": seat, "puzzle.Puzzle.Seat": seat, "table.View.Seat": orNull(seat),
			"app.AdviceRequest.Seat": seat, "advice.Position.Seat": seat, "game.SeatMove.Seat": seat, "advice.Position.Phase": phase,
			"game.Record.Knocks": arrayOf(seat), "game.Record.Doubles": arrayOf(seat), "game.Result.Side": arrayOf(seat),

			"game.Record.Hands":      {Type: "array", Items: orNull(arrayOf(card)), MinItems: 4, MaxItems: 4},
			"game.Options.Preset":    preset,
			"game.Options.Contracts": arrayOf(bid),
			"game.Options.Ranking":   arrayOf(ranked),
			"game.PriceItem.Item":    item,
			"game.ListedPrice.Call":  anyOf(ranked, words(game.Ramsch, game.Kreuz)),
			"app.Offer.Bids":         arrayOf(bid),
			"app.Offer.Presets":      everyKey(game.Presets(), &schema{Ref: refPrefix + "Rules"}),
			"table.State.Phase":      phase,
			"table.Void.Of":          anyOf(suit, words("trump")),
			"table.Display.Refusals": {Type: "object", Keys: card, Values: refusal},
			"table.Display.Trick": object(
				property{"leader", seat, false}, property{"cards", arrayOf(card), false},
				property{"winner", anyOf(seat, numbers(game.NoSeat)), false}, property{"points", &schema{Type: "integer"}, false}),
			"ledger.RowOf.Kind":      rowKind,
			"app.OwnTournament.Desk": {Ref: refPrefix + "TournamentView"},
		},
	}
}

func namesOf[T interface {
	~uint8
	String() string
}](first, last T) (names []string) {
	for value := first; value <= last; value++ {
		names = append(names, value.String())
	}
	return names
}

func without(values []string, unwanted string) []string {
	return slices.DeleteFunc(values, func(value string) bool { return value == unwanted })
}

func everyKey(keys []string, value *schema) *schema {
	s := object()
	for _, key := range keys {
		s.properties = append(s.properties, property{key, value, false})
	}
	return s
}

// priceItems prices a game of each kind in which all has happened.
func (d *describer) priceItems() (items []string) {
	for _, kind := range d.valuesOf("game.Kind") {
		for _, tout := range []bool{false, true} {
			all := game.Outcome{Kind: game.Kind(kind), Tout: tout, Schwarz: true, Laufende: 4, Jungfrauen: 1, Knocks: 1, Doubles: 2, Doublings: 1, Bock: 1}
			for _, name := range game.Presets() {
				rules, _ := game.Preset(name)
				for _, line := range rules.Price(all) {
					items = append(items, line.Item)
				}
			}
		}
	}
	return items
}
