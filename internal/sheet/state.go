package sheet

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"schafkopf/game"
)

const (
	minPlayers, maxPlayers = 4, 7
	maxBocks               = 4
	// maxStock keeps a pot that doubles with each lost Rufspiel from overflowing.
	maxStock = 1_000_000_000_000
)

// state is what carries over from one row to the next. Its slices are replaced, never changed.
type state struct {
	rules game.Rules
	kinds []Kind
	// players sit clockwise.
	players []string
	dealer  int
	stock   int
	// bocks holds, for each round of Bock, the games that it still doubles.
	bocks []int
}

func (s *state) kind(name string) *Kind {
	if i := slices.IndexFunc(s.kinds, func(k Kind) bool { return string(k.Kind) == name }); i >= 0 {
		return &s.kinds[i]
	}
	return nil
}

func indexOf(names []string, typed string) int {
	typed = strings.Join(strings.Fields(typed), " ")
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, typed) })
}

// find returns players' names as the sheet spells them.
func (s *state) find(typed []string) (names []string, err error) {
	for _, name := range typed {
		i := indexOf(s.players, name)
		if i < 0 {
			return nil, invalid("no_player", "%.50q is not at the table, where %s sit", name, strings.Join(s.players, ", "))
		} else if slices.Contains(names, s.players[i]) {
			return nil, invalid("named_twice", "%s is named twice", s.players[i])
		}
		names = append(names, s.players[i])
	}
	return names, nil
}

// pauses are the places, clockwise from the dealer, that sit out. They are spread so that nobody waits twice running.
var pauses = map[int][]int{5: {0}, 6: {0, 3}, 7: {0, 2, 4}}

func (s *state) sittingOut(dealer int) (out []string) {
	for _, place := range pauses[len(s.players)] {
		out = append(out, s.players[(dealer+place)%len(s.players)])
	}
	return out
}

// dealerWith returns who deals when those sit out: the next whose deal that fits, or else the one whose turn it is.
func (s *state) dealerWith(out []string) int {
	for i := range s.players {
		dealer := (s.dealer + i) % len(s.players)
		if !slices.ContainsFunc(s.sittingOut(dealer), func(name string) bool { return !slices.Contains(out, name) }) {
			return dealer
		}
	}
	return s.dealer
}

func (s *state) seat(seating *Seating) {
	if seating.Rules != nil {
		s.rules, s.kinds = *seating.Rules, kindsOf(*seating.Rules)
	}
	s.players, s.dealer = seating.Players, slices.Index(seating.Players, seating.Dealer)
}

func (s *state) closeEvening() { s.stock, s.bocks = 0, nil }

// score prices a checked entry, and moves the deal, the Stock and the Bock on.
func (s *state) score(e Entry, dealer string) (*Line, error) {
	line := &Line{Entry: e}
	line.Amounts = map[string]int{}
	var playing []string
	for _, name := range s.players {
		if line.Amounts[name] = 0; !slices.Contains(e.Out, name) {
			playing = append(playing, name)
		}
	}
	var payout [4]int
	switch e.Kind {
	case kindFree:
		maps.Copy(line.Amounts, e.Amounts)
		return line, nil
	case kindBock:
		if s.bocks = append(slices.Clip(s.bocks), len(s.players)); len(s.bocks) > maxBocks {
			return nil, invalid("too_many_bocks", "at most %d rounds of Bock run at once", maxBocks)
		}
		return line, nil
	case kindPass:
		if options := s.rules.Options(); options.AllPass == game.AllPassStock {
			extra := options.Tariff.Extra
			payout, line.Stock = [4]int{-extra, -extra, -extra, -extra}, 4*extra
		}
	default:
		if s.kind(e.Kind) == nil {
			return nil, invalid("bad_kind", "these rules have no %.30q", e.Kind)
		}
		var side [4]bool
		for seat, name := range playing {
			side[seat] = slices.Contains(e.Declarers, name)
		}
		line.Price = s.price(e)
		payout, line.Stock = game.Payout(side, e.Won, line.Price.Value(), s.stock)
		s.useBocks()
	}
	for seat, name := range playing {
		line.Amounts[name] = payout[seat]
	}
	s.dealer = (slices.Index(s.players, dealer) + 1) % len(s.players)
	if s.stock += line.Stock; s.stock > maxStock {
		return nil, invalid("stock_too_large", "the Stock holds at most %d: begin a new evening", maxStock)
	}
	return line, nil
}

func (s *state) price(e Entry) game.Price {
	k := s.kind(e.Kind)
	price := s.rules.Price(game.Outcome{
		Kind: k.Kind, Tout: e.Tout, Schneider: e.Schneider, Schwarz: e.Schwarz,
		Laufende: cmp.Or(k.fixedRun, e.Laufende), Jungfrauen: e.Jungfrauen,
	})
	double := func(item string, times int) {
		if times > 0 {
			price = append(price, game.PriceItem{Item: item, Count: times, Factor: 1 << times, Total: price.Value() << times})
		}
	}
	double("doubling", e.Doublings)
	double(kindBock, len(s.bocks))
	return price
}

func (s *state) useBocks() {
	var left []int
	for _, games := range s.bocks {
		if games > 1 {
			left = append(left, games-1)
		}
	}
	s.bocks = left
}
