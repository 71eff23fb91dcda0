package game_test

import (
	"strings"
	"testing"

	"schafkopf/game"
)

// In the wedding deal seat 1 has one trump, and seat 2 nothing else.
const weddingDeal = "EO HA EK E9 G9 G8 S9 S8 / H7 EA EZ GA GZ SA SZ S7 / GO HO SO EU GU HU SU HZ / HK H9 H8 E8 E7 GK G7 SK"

func wedding(t *testing.T, rules string, moves string) *game.Game {
	t.Helper()
	g := played(t, game.Record{Rules: fromJSON[game.Rules](t, rules), Hands: hands(weddingDeal), Calls: calls("pass hochzeit pass pass")})
	wantCode(t, g.Declare(game.Contract{Kind: game.Hochzeit, Declarer: 1}), "")
	for word := range strings.FieldsSeq(moves) {
		if card, err := game.ParseCard(word); err == nil {
			wantCode(t, g.Play(card), "")
		} else {
			wantCode(t, g.Call(game.Call(word)), "")
		}
	}
	return g
}

const withHochzeit = `{"contracts":["rufspiel","hochzeit","bettel","solo"]}`

func TestAHochzeitIsForOneTrumpAndItsOwnBid(t *testing.T) {
	for _, c := range []struct {
		rules, calls string
		declarer     int
		want         game.Code
	}{
		{withHochzeit, "pass rufspiel pass pass", 1, game.ErrNoHochzeit},
		{withHochzeit, "hochzeit pass pass pass", 0, game.ErrNoHochzeit},
		{withHochzeit, "pass bettel pass pass", 1, game.ErrContractBelowBid},
		{withHochzeit, "rufspiel hochzeit pass pass pass", 1, ""},
		{`"basic"`, "pass rufspiel pass pass", 1, game.ErrNotInRules},
	} {
		g := played(t, game.Record{Rules: fromJSON[game.Rules](t, c.rules), Hands: hands(weddingDeal), Calls: calls(c.calls)})
		wantCode(t, g.Declare(game.Contract{Kind: game.Hochzeit, Declarer: c.declarer}), c.want)
	}
}

func TestTheFirstWhoAcceptsGivesACardThatIsNoTrump(t *testing.T) {
	g := wedding(t, withHochzeit, "")
	wantCode(t, g.Call(game.Accept), game.ErrReturnsTrump)
	g = wedding(t, withHochzeit, "pass accept")
	if state := toJSON(t, g.State()); state != `{"phase":"exchange","turn":3,"cards":["E8","E7","GK","G7","SK"]}` {
		t.Error(state)
	}
	wantCode(t, g.Play(cards("H8")[0]), game.ErrReturnsTrump)
	wantCode(t, g.Play(cards("EA")[0]), game.ErrNotInHand)
	wantCode(t, g.Play(cards("SK")[0]), "")
	if g.Turn() != 0 || g.Hand(1) != set("SK EA EZ GA GZ SA SZ S7") || g.Hand(3) != set("HK H9 H8 H7 E8 E7 GK G7") || g.Declaring() != [4]bool{1: true, 3: true} {
		t.Errorf("the hands are %v and %v", g.Hand(1), g.Hand(3))
	}
	if r := g.Record(); toJSON(t, r.Contract) != `{"kind":"hochzeit","declarer":1,"partner":3,"returned":"SK"}` || game.SetOf(r.Hands[1]...) != game.SetOf(hands(weddingDeal)[1]...) {
		t.Error(toJSON(t, r))
	}
}

func TestOnlyTheTwoSeeTheCardsExchanged(t *testing.T) {
	before, after := wedding(t, withHochzeit, "pass accept"), wedding(t, withHochzeit, "pass accept SK")
	if v := before.View(3); strings.Contains(toJSON(t, v.Record()), "H7") {
		t.Error("the partner sees the trump before he has given his card")
	}
	other := wedding(t, withHochzeit, "pass accept G7")
	for seat := game.NoSeat; seat < 4; seat++ {
		v := after.View(seat)
		shown := toJSON(t, v.Record()) + toJSON(t, v.Moves()) + toJSON(t, v.State())
		if married := seat == 1 || seat == 3; strings.Contains(shown, "H7") != married || strings.Contains(shown, "SK") != married || (v == other.View(seat)) == married {
			t.Errorf("seat %d sees %s", seat, shown)
		}
	}
}

func TestAHochzeitThatNobodyAcceptsIsThrownIn(t *testing.T) {
	for _, allPass := range []string{"stock", "ramsch", "muss", "kreuz"} {
		g := wedding(t, `{"contracts":["rufspiel","hochzeit"],"all_pass":"`+allPass+`"}`, "pass pass pass")
		if _, paid := g.Result(); g.Phase() != game.PhaseRedeal || paid || g.Record().Asked.Hochzeit != 3 {
			t.Errorf("%s: the phase is %v", allPass, g.Phase())
		}
	}
}

func TestAHochzeitCostsAnExtraMoreAndLeavesTheStock(t *testing.T) {
	r := wedding(t, `{"contracts":["rufspiel","hochzeit"],"all_pass":"stock"}`, "pass accept SK").Record()
	r.Stock = 80
	g := played(t, r)
	for !g.Phase().Ended() {
		wantCode(t, g.Play(g.Cards().At(0)), "")
	}
	if result, _ := g.Result(); result.Price[0].Amount != 30 || result.Stock != 0 || result.Payout[1] != result.Payout[3] || result.Payout[0] != -result.Payout[1] {
		t.Errorf("%+v", result)
	}
}

func TestARecordWithAKnownHandNeedsTheCardsExchanged(t *testing.T) {
	r := wedding(t, withHochzeit, "pass accept SK EK").Record()
	r.Hands[1] = nil
	_, err := game.Replay(r)
	wantCode(t, err, game.ErrHandUnknown)
	r.Contract.Given = set("EO")
	_, err = game.Replay(r)
	wantCode(t, err, game.ErrNoHochzeit)
	r.Contract.Given = set("H7")
	wantCode(t, played(t, r).Play(cards("GO")[0]), game.ErrNotInHand)
	r.Hands[2] = nil
	wantCode(t, played(t, r).Play(cards("GO")[0]), game.ErrNoHochzeit)
}
