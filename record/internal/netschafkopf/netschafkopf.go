// Package netschafkopf reads the deals of a NetSchafkopf log.
//
// A log has its own tariff and doubles without naming a seat, so prices and
// doublings are left behind.
package netschafkopf

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/words"
	"schafkopf/record/internal/foreign"
)

// Starts reports whether a line opens a deal, by naming its dealer.
func Starts(line string) bool { return len(line) >= 6 && strings.EqualFold(line[:6], "Geber:") }

// Ends reports whether a line heads the score table that follows a deal.
func Ends(line string) bool {
	rest, found := strings.CutPrefix(line, "Spiel")
	return found && strings.HasPrefix(strings.TrimSpace(rest), "Preis")
}

type deal struct {
	game.Record
	options game.Options
	leaders []int
	// verdict holds the sentences after the last trick, which the log wraps anywhere.
	verdict []string
}

// Parse reads one deal, which begins on line firstLine of its log.
func Parse(text string, firstLine int) (game.Record, error) {
	d := deal{options: foreign.Options(false)}
	for i, line := range strings.Split(text, "\n") {
		if err := d.read(strings.TrimSpace(line)); err != nil {
			return game.Record{}, fmt.Errorf("line %d: %w", firstLine+i, err)
		}
	}
	if len(d.Names) != 4 {
		return game.Record{}, fmt.Errorf("the deal lists %d hands, not 4", len(d.Names))
	}
	if len(d.Hands[0]) == foreign.ShortHand {
		d.options.Deck = 4 * foreign.ShortHand
	}
	g, err := foreign.Finish(d.Record, d.options, d.leaders)
	if err != nil {
		return game.Record{}, err
	}
	return foreign.Record(&g, d.Names), d.checkPoints(&g)
}

func (d *deal) read(line string) error {
	if strings.Contains(line, "  ") || strings.ContainsAny(line, "\t\u00a0") {
		line = strings.Join(strings.Fields(line), " ")
	}
	if name, cards, found := strings.Cut(line, " spielt aus:"); found {
		return d.readTrick(name, cards)
	}
	if name, cards, found := strings.Cut(line, " hat:"); found {
		return d.readHand(name, cards)
	}
	if variant, found := strings.CutPrefix(line, "Spielart:"); found {
		return fmt.Errorf("the variant %.40q is not played here", strings.TrimSpace(variant))
	}
	switch {
	case d.Contract != nil || d.Calls != nil:
		d.verdict = append(d.verdict, line)
	case strings.HasPrefix(line, "Es wurde zusammengeworfen"):
		foreign.ThrowIn(&d.Record, &d.options)
	case strings.HasPrefix(line, "Es wurde Ramsch"):
		return d.readContract(0, "Ramsch")
	default:
		for seat, name := range d.Names {
			if contract, found := strings.CutPrefix(line, name+" spielt "); found {
				return d.readContract(seat, contract)
			}
		}
	}
	return nil
}

// readHand relies on the log listing the hands from forehand.
func (d *deal) readHand(name, cards string) (err error) {
	seat := len(d.Names)
	if seat == 4 {
		return fmt.Errorf("%.40q has a fifth hand", name)
	}
	d.Names = append(d.Names, name)
	d.Hands[seat], err = foreign.Cards(cards)
	return err
}

func (d *deal) readContract(seat int, name string) error {
	contract, err := words.Contract(name)
	if contract.HasDeclarer() {
		contract.Declarer = seat
	}
	d.Contract = &contract
	return err
}

func (d *deal) readTrick(name, text string) error {
	seat := slices.Index(d.Names, name)
	if seat < 0 {
		return fmt.Errorf("%.40q leads a trick, but has no hand", name)
	}
	cards, err := foreign.Cards(text)
	d.leaders, d.Plays = append(d.leaders, seat), append(d.Plays, cards...)
	return err
}

var statedPoints = regexp.MustCompile(` (?:haben|hat|hast) (\d{1,9}) Augen`)

// checkPoints compares the points that the log gives the defence, or in a Ramsch the seat with the most.
func (d *deal) checkPoints(g *game.Game) error {
	match := statedPoints.FindStringSubmatch(strings.Join(d.verdict, " "))
	result, settled := g.Result()
	// A log may count on after a lost Tout.
	if match == nil || !settled || d.Contract.Tout {
		return nil
	}
	stated, _ := strconv.Atoi(match[1]) // The pattern admits only digits.
	if d.Contract.HasDeclarer() {
		return foreign.CheckPoints(stated, g.Rules().Deck().Points()-result.Points)
	}
	return foreign.CheckPoints(stated, slices.Max(result.SeatPoints[:]))
}
