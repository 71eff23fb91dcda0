package terminal

import (
	"fmt"
	"slices"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text"
)

// suitColours are among the sixteen that a terminal's theme keeps readable on its background.
var suitColours = [...]int{game.Eichel: 33, game.Gras: 32, game.Herz: 31, game.Schellen: 36}

func (m *Match) card(c game.Card) text.Text {
	if !m.Colour {
		return text.Card(c)
	}
	return text.Same("\x1b[%dm%s\x1b[0m").With(suitColours[c.Suit()], text.Card(c))
}

func (m *Match) move(move game.Move) text.Text {
	if move.Card != nil {
		return m.card(*move.Card)
	}
	return text.Move(move)
}

func joined(parts []text.Text, between string) (all text.Text) {
	for i, part := range parts {
		if i > 0 {
			part = text.Same("%s%s%s").With(all, between, part)
		}
		all = part
	}
	return all
}

// sayWrapped keeps a list within 80 columns.
func (m *Match) sayWrapped(label text.Text, items []text.Text, perLine int) {
	for line := range slices.Chunk(items, perLine) {
		m.say(text.Same("  %-8s%s").With(label, joined(line, "  ")))
		label = nil
	}
}

func (d *deal) showChoice(v *game.View, options []game.Move) {
	fmt.Fprintln(d.Out)
	for _, group := range []struct {
		label text.Text
		cards game.Cards
	}{{trumpsLabel, v.Hand() & v.Order().Trumps()}, {othersLabel, v.Hand() &^ v.Order().Trumps()}} {
		var names []text.Text
		for _, c := range v.Order().Sort(group.cards) {
			names = append(names, d.card(c))
		}
		d.sayWrapped(group.label, names, 4)
	}
	if question, ok := questions[v.Phase()]; ok {
		d.say(question)
	}
	var numbered []text.Text
	for i, option := range options {
		numbered = append(numbered, text.Same("[%d] %s").With(i+1, d.move(option)))
	}
	perLine := 3
	if v.Phase() == game.PhaseDeclare {
		perLine = 2
	}
	d.sayWrapped(chooseLabel, numbered, perLine)
}

// announce tells the move that was made in the game before.
func (d *deal) announce(before *game.Game, move game.Move) {
	if before.Phase() == game.PhaseExchange {
		d.announceExchange()
	} else if move.Contract == nil && (move.Call != game.Pass || !before.Phase().AsksAll()) {
		d.say(text.Same("  %-8s%s").With(d.name(before.Turn()), d.move(move)))
	}
	contract, named := d.Contract()
	if _, namedBefore := before.Contract(); named && !namedBefore && d.Phase() != game.PhasePlay {
		d.say(text.Same("\n%s").With(d.title(contract)))
	}
	known, _ := before.Partner()
	if partner, _ := d.Partner(); partner != known && contract.Named() {
		d.say(partnerShown.With(d.name(partner)))
	}
	if tricks := d.Tricks(); d.NumPlays() > before.NumPlays() && d.NumPlays()%4 == 0 {
		last := tricks[len(tricks)-1]
		d.say(trickTaken.With(d.name(last.Winner), text.Points(last.Points)))
	}
	if d.Phase() == game.PhasePlay && d.NumPlays()%4 == 0 {
		d.say(trickTitle.With(d.NumPlays()/4+1, d.title(contract)))
	}
}

// announceExchange names the cards only if the person saw them.
func (d *deal) announceExchange() {
	v := d.View(d.own)
	c, _ := v.Contract()
	switch given, returned := v.Exchanged(); {
	case given == 0:
		d.say(exchanged.With(d.name(c.Declarer), d.name(c.Partner)))
	case d.own == c.Declarer:
		d.say(exchangedOwn.With(d.card(given.At(0)), d.card(returned.At(0))))
	default:
		d.say(exchangedOwn.With(d.card(returned.At(0)), d.card(given.At(0))))
	}
}

func (d *deal) title(c game.Contract) text.Text {
	switch {
	case !c.HasDeclarer():
		return text.Contract(c)
	case !c.Named():
		return text.Same("%s (%s + %s)").With(text.Contract(c), d.name(d.own), d.name((d.own+2)%4))
	case c.Accepted:
		return text.Same("%s (%s + %s)").With(text.Contract(c), d.name(c.Declarer), d.name(c.Partner))
	}
	return text.Same("%s (%s)").With(text.Contract(c), d.name(c.Declarer))
}

func (d *deal) showResult(r game.Result, totals [4]int) {
	var side, items []text.Text
	currency := d.Rules.Currency()
	for _, seat := range r.Side {
		side = append(side, d.name(seat))
	}
	if contract, named := d.Contract(); named {
		points := r.Points
		if !contract.HasDeclarer() {
			points = r.SeatPoints[r.Side[0]]
		}
		verdict := text.Verdict(r)
		if !contract.AvoidsTricks() {
			verdict = joined([]text.Text{text.Points(points), verdict}, ", ")
		}
		d.say(outcome.With(joined(side, " + "), verdict))
		if r.Needs != (game.Thresholds{}) {
			d.say(needed.With(r.Needs.Win, r.Needs.Schneider, r.Needs.OutOfSchneider))
		}
		for _, item := range r.Price {
			items = append(items, priceItem(item, currency))
		}
		if len(items) > 0 {
			d.say(priced.With(joined(items, " "), text.Amount(r.Price.Value(), currency)))
		}
	}
	fmt.Fprintln(d.Out)
	for chair := range 4 {
		seat := (d.own + chair) % 4
		line := text.Same("  %-8s%9s").With(d.name(seat), text.SignedAmount(r.Payout[seat], currency))
		if totals[chair] != r.Payout[seat] || d.Deals > 1 {
			line = withTotal.With(line, text.Amount(totals[chair], currency))
		}
		d.say(line)
	}
}

func priceItem(item game.PriceItem, currency string) text.Text {
	name, translated := itemNames[item.Item]
	if !translated {
		name = text.Same(strings.ToUpper(item.Item[:1]) + item.Item[1:])
	}
	switch {
	case item.Factor > 0:
		return text.Same("× %d (%s)").With(item.Factor, name)
	case item.Total == item.Amount:
		return text.Same("%s (%s)").With(text.Amount(item.Amount, currency), name)
	}
	return text.Same("+ %s (%s)").With(text.Amount(item.Amount, currency), name)
}
