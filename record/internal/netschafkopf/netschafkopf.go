// Package netschafkopf reads the deals of a NetSchafkopf log.
//
// A log has its own tariff and doubles without naming a seat, so prices and
// doublings are left behind.
package netschafkopf

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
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

// Confirms reports whether a line below the dealer's shows a log. A typed game may name its dealer too.
func Confirms(line string) bool {
	return strings.Contains(line, "hat:") || strings.HasPrefix(line, "Spielart:")
}

// maxVerdict is how many lines are searched for the result.
const maxVerdict = 40

type deal struct {
	game.Record
	options game.Options
	leaders []int
	// verdict holds the sentences after the last trick, which the log wraps anywhere.
	verdict []string
}

// Parse reads one deal, which begins on line firstLine of its log.
func Parse(text string, firstLine int, warn func(*finding.Finding)) (game.Record, error) {
	d := deal{options: foreign.Options(false)}
	number := firstLine
	for line := range strings.Lines(text) {
		if err := d.read(strings.TrimSpace(line)); err != nil {
			return game.Record{}, finding.Of(err).At(number)
		}
		number++
	}
	if len(d.Names) != 4 {
		return game.Record{}, finding.New("hand_size", "the deal lists %d hands, not 4", len(d.Names))
	}
	if len(d.Hands[0]) == foreign.ShortHand {
		d.options.Deck = 4 * foreign.ShortHand
	}
	g, err := foreign.Finish(d.Record, d.options, d.leaders)
	if err != nil {
		return game.Record{}, err
	}
	d.checkLoser(&g, warn)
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
		return finding.New("unknown_variant", "the variant %.40q is not played here", strings.TrimSpace(variant)).About(strings.TrimSpace(variant))
	}
	switch {
	case d.Contract != nil || d.Calls != nil:
		if line != "" && len(d.verdict) < maxVerdict {
			d.verdict = append(d.verdict, line[:min(len(line), 400)])
		}
	case strings.HasPrefix(line, "Es wurde zusammengeworfen"):
		foreign.ThrowIn(&d.Record, &d.options)
	case strings.HasPrefix(line, "Es wurde Ramsch"):
		d.options.RamschTie = game.RamschTieHighestTrump
		return d.readContract(0, "Ramsch")
	case strings.HasPrefix(line, "Es wurde Kreuz"):
		return d.readContract(0, "Kreuz")
	default:
		for seat, name := range d.Names {
			rest, named := strings.CutPrefix(line, name)
			if contract, found := strings.CutPrefix(rest, " spielt "); named && found {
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
		return finding.New("hand_size", "%.40q has a fifth hand", name)
	}
	d.Names = append(d.Names, name)
	d.Hands[seat], err = foreign.Cards(cards)
	return err
}

func (d *deal) readContract(seat int, name string) error {
	contract, err := words.Contract(name)
	if contract.Named() {
		contract.Declarer = seat
	}
	d.Contract = &contract
	return err
}

func (d *deal) readTrick(name, text string) error {
	seat := slices.Index(d.Names, name)
	if seat < 0 {
		return finding.New("unknown_player", "%.40q leads a trick, but has no hand", name).About(name)
	}
	cards, err := foreign.Cards(text)
	d.leaders, d.Plays = append(d.leaders, seat), append(d.Plays, cards...)
	return err
}

// checkLoser warns of a Ramsch that the log gives to another player.
func (d *deal) checkLoser(g *game.Game, warn func(*finding.Finding)) {
	result, settled := g.Result()
	if !settled || d.Contract == nil || d.Contract.Kind != game.Ramsch {
		return
	}
	verdict := " " + strings.Join(d.verdict, " ")
	before, _, found := strings.Cut(strings.Replace(verdict, " verlierst ", " verliert ", 1), " verliert den Ramsch")
	// One name may end in another, so the longest counts.
	stated := -1
	for seat, name := range d.Names {
		if found && strings.HasSuffix(before, " "+name) && (stated < 0 || len(name) > len(d.Names[stated])) {
			stated = seat
		}
	}
	if loser := result.Side[0]; stated >= 0 && stated != loser {
		warn(finding.New("other_loser", "the log says that %.40q loses the Ramsch, but by these rules %.40q does", d.Names[stated], d.Names[loser]).
			By(loser, d.Names))
	}
}

var statedPoints = regexp.MustCompile(` (?:haben|hat|hast) (\d{1,9}) Augen`)

// checkPoints compares the points that the log gives the defence, or in a Ramsch the seat with the most.
func (d *deal) checkPoints(g *game.Game) error {
	match := statedPoints.FindStringSubmatch(strings.Join(d.verdict, " "))
	result, settled := g.Result()
	// A log may count on after a lost Tout or Bettel, and does not say whose points those of a Kreuz are.
	if match == nil || !settled || d.Contract.Tout || d.Contract.AvoidsTricks() || d.Contract.Kind == game.Kreuz {
		return nil
	}
	stated, _ := strconv.Atoi(match[1]) // The pattern admits only digits.
	if d.Contract.HasDeclarer() {
		return foreign.CheckPoints(stated, g.Rules().Deck().Points()-result.Points)
	}
	return foreign.CheckPoints(stated, slices.Max(result.SeatPoints[:]))
}
