package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
)

func TestAuction(t *testing.T) {
	for _, tc := range []struct{ name, calls, want string }{
		{"forehand speaks first", "", "auction 0 [pass rufspiel solo solo-tout]"},
		{"a later seat must bid higher", "rufspiel", "auction 1 [pass solo solo-tout]"},
		{"a seat nearer forehand may equal", "rufspiel solo pass pass", "auction 0 [pass solo solo-tout]"},
		{"and is not equalled back", "rufspiel solo pass pass solo", "auction 1 [pass solo-tout]"},
		{"a pass is final", "pass rufspiel solo pass", "auction 1 [pass solo solo-tout]"},
		{"each seat is asked, even with nothing to say", "solo-tout", "auction 1 [pass]"},
		{"the last one left declares", "rufspiel solo pass pass pass", "declare 1 []"},
		{"the dealer bids last", "pass pass pass rufspiel", "declare 3 []"},
		{"all pass", "pass pass pass pass", "redeal -1 []"},
	} {
		g := played(t, game.Record{Hands: hands(usualDeal), Calls: calls(tc.calls)})
		if got := fmt.Sprint(g.Phase(), g.Turn(), g.State().Calls); got != tc.want {
			t.Errorf("%s: got %s, want %s", tc.name, got, tc.want)
		}
	}
}

func TestCallRefusals(t *testing.T) {
	for _, tc := range []struct {
		before string
		call   game.Call
		want   game.Code
	}{
		{"solo", "rufspiel", game.ErrBidTooLow},
		{"solo", "solo", game.ErrBidTooLow},
		{"rufspiel solo-tout pass pass", "solo", game.ErrBidTooLow},
		{"", "sie", game.ErrBidWithoutContract},
		{"", "wenz", game.ErrNotInRules},
		{"", "gras-solo", game.ErrUnknownCall},
		{"", "rufspiel-tout", game.ErrUnknownCall},
		{"", game.Kontra, game.ErrWrongPhase},
		{"solo pass pass pass", game.Pass, game.ErrWrongPhase},
		{"pass pass pass pass", "solo", game.ErrWrongPhase},
	} {
		t.Run(tc.before+" then "+string(tc.call), func(t *testing.T) {
			wantCode(t, played(t, game.Record{Hands: hands(usualDeal), Calls: calls(tc.before)}).Call(tc.call), tc.want)
		})
	}
}

func TestContractConditions(t *testing.T) {
	const forehand, second, dealer = "rufspiel pass pass pass", "pass rufspiel pass pass", "pass pass pass rufspiel"
	for _, tc := range []struct {
		name, deal, calls string
		contract          game.Contract
		want              game.Code
	}{
		{"a call", usualDeal, forehand, calling(game.Eichel, 0), ""},
		{"his own Sau", usualDeal, forehand, calling(game.Gras, 0), game.ErrCallsOwnCard},
		{"the Herz-Sau", usualDeal, second, calling(game.Herz, 1), game.ErrCallsTrump},
		{"a suit that he lacks", usualDeal, second, calling(game.Eichel, 1), game.ErrNeedsPlainCard},
		{"an Unter belongs to no suit", usualDeal, dealer, calling(game.Gras, 3), game.ErrNeedsPlainCard},
		{"a Solo without its suit", usualDeal, dealer, solo(game.Gras, 3), game.ErrNeedsPlainCard},
		{"a Tout without its suit", usualDeal, dealer, tout(game.Gras, 3), game.ErrNeedsPlainCard},
		{"above the bid", usualDeal, forehand, tout(game.Herz, 0), ""},
		{"below the bid", usualDeal, "solo pass pass pass", calling(game.Eichel, 0), game.ErrContractBelowBid},
		{"a Solo after bidding a Tout", usualDeal, "solo-tout pass pass pass", solo(game.Herz, 0), game.ErrContractBelowBid},
		{"another seat", usualDeal, forehand, solo(game.Herz, 1), game.ErrNotDeclarer},
		{"too early", usualDeal, "rufspiel", solo(game.Herz, 0), game.ErrWrongPhase},
		{"a Solo of no suit", usualDeal, forehand, solo(0, 0), game.ErrBadContract},
		{"a Wenz", usualDeal, forehand, game.Contract{Kind: game.Wenz}, game.ErrNotInRules},
		{"a Muss", usualDeal, forehand, game.Contract{Kind: game.Rufspiel, Suit: game.Eichel, Muss: true}, game.ErrMussCall},
		{"a Sie of seven", strongDeal, forehand, game.Contract{Kind: game.Sie}, game.ErrNoSie},
		{"a Sie", sieDeal, forehand, game.Contract{Kind: game.Sie}, ""},
		{"a Sie over a Tout", sieDeal, "rufspiel solo-tout pass pass sie pass", game.Contract{Kind: game.Sie}, ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			wantCode(t, played(t, game.Record{Hands: hands(tc.deal), Calls: calls(tc.calls)}).Declare(tc.contract), tc.want)
		})
	}
}

// Seats count from forehand, so a table that turns them by its dealer gets one winner under each dealer.
func TestContestedAuctionUnderEachDealer(t *testing.T) {
	for dealer := range 4 {
		forehand := (dealer + 1) % 4
		deal := hands(usualDeal)
		g := played(t, game.Record{Hands: [4][]game.Card(append(deal[forehand:], deal[:forehand]...))})
		var speakers []int
		for _, call := range calls("pass rufspiel pass solo solo pass") {
			speakers = append(speakers, g.Turn())
			wantCode(t, g.Call(call), "")
		}
		if !slices.Equal(speakers, []int{0, 1, 2, 3, 1, 3}) || g.Phase() != game.PhaseDeclare || g.Turn() != 1 {
			t.Errorf("dealer %d: seats %v spoke, and seat %d is in the phase %v", dealer, speakers, g.Turn(), g.Phase())
		}
	}
}

func TestLowestBidKeepsTheSoloOpenAndItsSuitHidden(t *testing.T) {
	g := played(t, game.Record{Hands: hands(strongDeal), Calls: calls("rufspiel pass pass pass")})
	if got := fmt.Sprint(g.State().Contracts); got != "[Herz-Solo Herz-Solo Tout]" {
		t.Errorf("a hand with no Sau to call is offered %s", got)
	}
	for seat := 1; seat < 4; seat++ {
		v := g.View(seat)
		if seen := toJSON(t, v.Record()) + toJSON(t, v.State()); strings.Contains(seen, "suit") || strings.Contains(seen, "solo") {
			t.Errorf("seat %d sees %s", seat, seen)
		}
	}
	wantCode(t, g.Declare(solo(game.Herz, 0)), "")
}
