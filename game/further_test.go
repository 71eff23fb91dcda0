package game_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
)

func TestABettelEndsWithTheDeclarersFirstTrick(t *testing.T) {
	r := record("EZ E7 G7 G8 H7 H8 S7 S8 / EU E8 G9 GZ H9 HZ S9 SZ / E9 EO GU GO HU HO SU SO / EK EA GK GA HK HA SK SA", game.Contract{Kind: game.Bettel, Declarer: 2}, "")
	r.Rules = fromJSON[game.Rules](t, `{"contracts":["bettel"],"laufende":true,"tariff":{"bettel":30}}`)
	if sorted := r.Contract.Order().Sort(game.Eichel.Cards()); !slices.Equal(sorted, cards("EA EK EO EU EZ E9 E8 E7")) || r.Contract.Order().Trumps() != 0 {
		t.Errorf("the order is %v", sorted)
	}
	r.Contract.Declarer, r.Plays = 3, cards("EZ EU E9 EK  EA E7 E8 EO")
	g := played(t, r)
	if result, _ := g.Result(); g.NumPlays() != 4 || result.Reason != game.ReasonBettelLost || result.Schneider || result.Payout != [4]int{30, 30, 30, -90} {
		t.Errorf("%+v", result)
	}
	r.Contract.Declarer, r.Plays = 0, nil
	for g = played(t, r); !g.Phase().Ended(); {
		wantCode(t, g.Play(g.Cards().At(0)), "")
	}
	if result, _ := g.Result(); g.NumPlays() != 32 || !result.Won || result.Schwarz || result.Payout != [4]int{90, -30, -30, -30} {
		t.Errorf("%+v", result)
	}
}

// endingWith plays random deals in which all pass, until the declaring side has so many points in one that fits.
func endingWith(t *testing.T, rules string, points int, fits func(*game.Game) bool) (*game.Game, game.Result) {
	t.Helper()
	rng, parsed := rand.New(rand.NewPCG(1, 2)), fromJSON[game.Rules](t, rules)
	for {
		g := game.Shuffle(parsed, rng)
		for !g.Phase().Ended() {
			if g.Phase() == game.PhasePlay {
				wantCode(t, g.Play(g.Cards().At(rng.IntN(g.Cards().Len()))), "")
			} else {
				wantCode(t, g.Apply(offeredMoves(&g)[0]), "")
			}
		}
		r, _ := g.Result()
		taken := 0
		for seat, declaring := range g.Declaring() {
			if declaring {
				taken += r.SeatPoints[seat]
			}
		}
		if taken == points && fits(&g) {
			return &g, r
		}
	}
}

func TestWhoNeeds61(t *testing.T) {
	const muss, kreuz = `{"all_pass":"muss","muss_wins_tie":true}`, `{"all_pass":"kreuz","kontra":true,"kreuz":`
	for _, c := range []struct {
		rules string
		// paid is what the declarer gets with 29, 30, 31, 59, 60, 61, 89, 90 and 91 points.
		paid       [9]int
		eoOpposite bool
	}{
		{`{"all_pass":"muss"}`, [9]int{-30, -30, -20, -20, -20, 20, 20, 20, 30}, false},
		{muss, [9]int{-30, -20, -20, -20, 20, 20, 20, 30, 30}, false},
		{kreuz + `"forehand"}`, [9]int{-30, -30, -20, -20, -20, 20, 20, 20, 30}, true},
		{kreuz + `"eichel-ober"}`, [9]int{-30, -30, -20, -20, -20, 20, 20, 20, 30}, false},
		{kreuz + `"eichel-ober"}`, [9]int{-30, -20, -20, -20, 20, 20, 20, 30, 30}, true},
		{kreuz + `"neither"}`, [9]int{-30, -30, -20, -20, 0, 20, 20, 30, 30}, true},
	} {
		for i, points := range []int{29, 30, 31, 59, 60, 61, 89, 90, 91} {
			g, r := endingWith(t, c.rules, points, func(g *game.Game) bool { return (g.Played(1) | g.Played(3)).Has(cards("EO")[0]) == c.eoOpposite })
			contract, _ := g.Contract()
			if r.Payout[contract.Declarer] != c.paid[i] || r.Won != (r.Payout[r.Side[0]] > 0) {
				t.Errorf("%s, %d points: %+v", c.rules, points, r)
			}
			if contract.Kind == game.Kreuz && (toJSON(t, contract) != `{"kind":"kreuz","declarer":0}` || len(g.Moves()) != 4+32) {
				t.Errorf("a Kreuz has the moves %s", toJSON(t, g.Moves()))
			}
		}
	}
}

func TestTheRankingOrdersTheAuction(t *testing.T) {
	rules := fromJSON[game.Rules](t, `{"preset":"classic","ranking":["rufspiel","solo","herz-solo","wenz"],"tariff":{"herz_solo":60}}`)
	if got := rules.Bids(); !slices.Equal(got, calls("rufspiel solo herz-solo wenz solo-tout herz-solo-tout wenz-tout sie")) {
		t.Error(got)
	}
	g := played(t, game.Record{Rules: rules, Hands: hands(usualDeal), Calls: calls("solo herz-solo pass pass")})
	wantCode(t, g.Call("solo"), game.ErrBidTooLow)
	wantCode(t, g.Call(game.Pass), "")
	wantCode(t, g.Declare(solo(game.Gras, 1)), game.ErrContractBelowBid)
	wantCode(t, g.Declare(solo(game.Herz, 1)), "")
	if price := rules.Price(game.Outcome{Kind: game.Solo, HerzSolo: true, Tout: true}); price.Value() != 120 {
		t.Error(price)
	}
	wantCode(t, played(t, game.Record{Hands: hands(usualDeal)}).Call(game.HerzSolo), game.ErrNotInRules)
}

func TestARankingFollowsTheContracts(t *testing.T) {
	rules := fromJSON[game.Rules](t, `{"preset":"classic","ranking":["rufspiel","solo","herz-solo","wenz"]}`)
	o := rules.Options()
	o.Contracts = calls("rufspiel bettel wenz")
	if adjusted, _, err := rules.Adjust(o); err != nil || !slices.Equal(adjusted.Bids(), o.Contracts) || adjusted.Options().Ranking != nil {
		t.Error(adjusted.Options(), err)
	}
}

func TestAMussNamesNeitherHochzeitNorBettel(t *testing.T) {
	r := game.Record{Hands: hands(usualDeal), Calls: calls("pass pass pass pass")}
	r.Rules = fromJSON[game.Rules](t, `{"contracts":["rufspiel","hochzeit","bettel"],"all_pass":"muss"}`)
	for _, kind := range []game.Kind{game.Hochzeit, game.Bettel} {
		wantCode(t, played(t, r).Declare(game.Contract{Kind: kind}), game.ErrMussCall)
	}
}

func TestFurtherPrices(t *testing.T) {
	for _, c := range []struct {
		rules string
		o     game.Outcome
		want  int
	}{
		{`{"preset":"classic","laufende_from":3}`, game.Outcome{Kind: game.Wenz, Laufende: 2}, 50},
		{`{"preset":"classic","laufende_from":2}`, game.Outcome{Kind: game.Rufspiel, Laufende: 2}, 40},
		{`{"preset":"classic","laufende_max":4}`, game.Outcome{Kind: game.Sie, Laufende: 8}, 360},
		{`{"preset":"classic","laufende_max":14}`, game.Outcome{Kind: game.Solo, Laufende: 11}, 160},
		{`{"preset":"classic","laufende_from":1}`, game.Outcome{Kind: game.Bettel, Laufende: 3, Schwarz: true}, 50},
		{`{"solo_schneider":false}`, game.Outcome{Kind: game.Solo, Schwarz: true}, 50},
		{`{"solo_schneider":false}`, game.Outcome{Kind: game.Kreuz, Schwarz: true}, 40},
		{`{"tariff":{"wenz":40}}`, game.Outcome{Kind: game.Wenz, Tout: true}, 80},
		{`{"tariff":{"wenz":40,"solo":70}}`, game.Outcome{Kind: game.Farbwenz}, 70},
		{`{"tariff":{"ramsch":10}}`, game.Outcome{Kind: game.Ramsch, Jungfrauen: 1}, 20},
		{`{"tariff":{"extra":5}}`, game.Outcome{Kind: game.Hochzeit}, 25},
	} {
		if got := fromJSON[game.Rules](t, c.rules).Price(c.o); got.Value() != c.want {
			t.Errorf("%s, %+v: %v", c.rules, c.o, got)
		}
	}
	if ante := fromJSON[game.Rules](t, `{"all_pass":"stock","tariff":{"stock":25}}`).Ante(); ante != 25 {
		t.Error(ante)
	}
}

func TestFurtherOptionsAreCheckedAndWrittenBack(t *testing.T) {
	for _, text := range []string{
		`{"currency":"NOK","kreuz":"neither","laufende_max":4,"muss_wins_tie":true,"preset":"basic","ramsch_tie":"highest-trump","solo_schneider":false}`,
		`{"laufende_from":0,"preset":"preisschafkopf"}`,
		`{"preset":"basic","tariff":{"extra":10,"rufspiel":20,"solo":50,"tout":2,"sie":4,"bettel":30}}`,
		`{"preset":"basic","ranking":["solo","rufspiel"]}`,
	} {
		rules := fromJSON[game.Rules](t, text)
		if toJSON(t, rules) != text || fromJSON[game.Rules](t, toJSON(t, rules.Options())) != rules {
			t.Errorf("%s comes back as %s", text, toJSON(t, rules))
		}
	}
	if usual := `{"ranking":["rufspiel","solo"],"kreuz":"forehand","solo_schneider":true,"ramsch_tie":"tricks","currency":"none"}`; fromJSON[game.Rules](t, usual) != (game.Rules{}) {
		t.Error("the usual values make other rules")
	}
	for _, text := range []string{
		`{"ranking":["solo"]}`, `{"ranking":["rufspiel","solo","wenz"]}`, `{"ranking":["rufspiel","solo","solo"]}`, `{"ranking":["rufspiel","solo","sie"]}`,
		`{"contracts":["herz-solo"]}`, `{"contracts":["kreuz"]}`, `{"kreuz":"dealer"}`, `{"ramsch_tie":"lot"}`, `{"currency":"€"}`, `{"currency":"E1R"}`,
		`{"laufende_from":-1}`, `{"laufende_from":4,"laufende_max":3}`, `{"tariff":{"wenz":0}}`, `{"tariff":{"stock":-5}}`, `{"solo_schneider":"no"}`,
	} {
		wantCode(t, json.Unmarshal([]byte(text), new(game.Rules)), game.ErrBadRules)
	}
}

func TestARamschTieByTheHighestTrump(t *testing.T) {
	differs := func(g *game.Game) bool {
		r := g.Record()
		r.Rules = fromJSON[game.Rules](t, `{"all_pass":"ramsch"}`)
		usual, _ := played(t, r).Result()
		own, _ := g.Result()
		return usual.Side[0] != own.Side[0]
	}
	g, r := endingWith(t, `{"all_pass":"ramsch","ramsch_tie":"highest-trump"}`, 0, differs)
	var tied game.Cards
	for seat, points := range r.SeatPoints {
		if points == r.SeatPoints[r.Side[0]] {
			tied |= g.Taken(seat)
		}
	}
	if r.Reason != game.ReasonTieHighestTrump || !g.Taken(r.Side[0]).Has(g.Order().Sort(tied)[0]) {
		t.Errorf("%+v", r)
	}
}
