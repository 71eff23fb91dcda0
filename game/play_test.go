package game_test

import (
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
)

func TestCardOrder(t *testing.T) {
	for contract, want := range map[game.Contract]string{
		calling(game.Gras, 0):                  "EO GO HO SO EU GU HU SU HA HZ HK H9 H8 H7 / EA EZ EK E9 E8 E7",
		solo(game.Schellen, 0):                 "EO GO HO SO EU GU HU SU SA SZ SK S9 S8 S7 / HA HZ HK H9 H8 H7",
		tout(game.Eichel, 0):                   "EO GO HO SO EU GU HU SU EA EZ EK E9 E8 E7 / GA GZ GK G9 G8 G7",
		{Kind: game.Wenz}:                      "EU GU HU SU / HA HZ HK HO H9 H8 H7",
		{Kind: game.Geier}:                     "EO GO HO SO / HA HZ HK HU H9 H8 H7",
		{Kind: game.Farbwenz, Suit: game.Gras}: "EU GU HU SU GA GZ GK GO G9 G8 G7 / SA SZ SK SO S9 S8 S7",
	} {
		order, groups := contract.Order(), hands(want)
		if !slices.Equal(order.Sort(order.Trumps()), groups[0]) {
			t.Errorf("%v: the trumps are %v", contract, order.Sort(order.Trumps()))
		}
		var higher game.Cards
		for _, group := range groups {
			for _, c := range group {
				if order.Group(c) != game.SetOf(group...) || order.Beaters(c) != higher {
					t.Errorf("%v: %v is followed by %v and beaten by %v", contract, c, order.Group(c), order.Beaters(c))
				}
				higher |= c.Set()
			}
		}
	}
}

func TestLegalCards(t *testing.T) {
	// Forehand holds the called SA, with SO and three more Schellen, or with only two.
	const long = "SO SA S9 S8 S7 H7 E7 G7 / EO GO HO SZ EA EZ GA GZ / EU GU HU SU HA HZ EK GK / SK HK H9 H8 E9 E8 G9 G8"
	const short = "SO SA S9 S8 SU H7 E7 G7 / EO GO HO SZ EA EZ GA GZ / EU GU HU S7 HA HZ EK GK / SK HK H9 H8 E9 E8 G9 G8"
	const sought = "SO SA S9 S8 S7 H7 E7 G7 / EO GO HO SZ SK EZ GA GZ / EU GU HU SU HA HZ EK GK / EA HK H9 H8 E9 E8 G9 G8"
	schellen := func(deal, plays string) game.Record { return record(deal, calling(game.Schellen, 1), plays) }
	const sevenTricks = "EO SU H7 H8  GO SO EU H9  HO HZ E9 HK  GA G8 G7 S7  SA SK S9 S8  GZ G9 EK E8  HA GK EZ HU"

	for _, tc := range []struct {
		name        string
		game        game.Record
		legal, card string
		want        game.Code
	}{
		{"forehand leads in another's Solo", record(usualDeal, solo(game.Herz, 3), ""), "EO GO HO HA E7 GA GZ SA", "GU", game.ErrNotInHand},
		{"a card is played once", rufspiel("EO SU H7 H8"), "GO HO HA E7 GA GZ SA", "EO", game.ErrNotInHand},
		{"follow suit", rufspiel("GA"), "GK G9 G8", "HZ", game.ErrFollowSuit},
		{"Ober and Unter belong to no suit", rufspiel("SA"), "SZ SK", "SO", game.ErrFollowSuit},
		{"follow trump, over or under", rufspiel("HA"), "SO SU HZ", "G8", game.ErrFollowTrump},
		{"an Ober leads trump, not its suit", rufspiel("GO"), "SO SU HZ", "G8", game.ErrFollowTrump},
		{"a void seat need not trump", rufspiel("GA G8 G7"), "GU HU HK H9 H8 E8 S8 S7", "S7", ""},
		{"the Sau is played when sought", rufspiel("E7 G8"), "EA", "E9", game.ErrSauMustBePlayed},
		{"even into a trumped trick", rufspiel("E7 HZ"), "EA", "EU", game.ErrSauMustBePlayed},
		{"the Sau is not discarded on a suit", rufspiel("GA G8 G7 S7 GZ G9"), "EU H7 EZ EK E9 S9", "EA", game.ErrSauNotDiscarded},
		{"nor on trump", rufspiel("EO SU H7 H8 GO SO EU H9 HO HZ"), "EZ EK E9 G7 S9", "EA", game.ErrSauNotDiscarded},
		{"except in trick eight", rufspiel(sevenTricks + " GU E7 SZ"), "EA", "EA", ""},
		{"running away with three more", schellen(long, ""), "SO SA S9 S8 S7 H7 E7 G7", "S7", ""},
		{"but not with two and the Ober and Unter", schellen(short, ""), "SO SA SU H7 E7 G7", "S8", game.ErrRunAway},
		{"the holder of SA may lead SO", schellen(short, ""), "SO SA SU H7 E7 G7", "SO", ""},
		{"and the Sau itself", schellen(short, ""), "SO SA SU H7 E7 G7", "SA", ""},
		{"the three count now, not at the deal", rufspiel("GA G8 G7 S7 GZ G9 E9 S8 HA HZ EU H8"), "H7 EA S9", "EK", game.ErrRunAway},
		{"after running away it may be discarded", schellen(long, "S7 SZ EK SK EA GK E8 E7 EZ SU E9"), "SO SA S9 S8 H7 G7", "SA", ""},
		{"but only when void", schellen(long, "S7 SZ EK SK EA GK E8"), "E7", "SA", game.ErrFollowSuit},
		{"and it is not forced when sought", schellen(sought, "S7 SK EK E8 SZ GK E9"), "SA S9 S8", "S8", ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			g, card := played(t, tc.game), cards(tc.card)[0]
			if g.Cards() != set(tc.legal) {
				t.Errorf("legal are %v, want %v", g.Cards(), set(tc.legal))
			}
			v := g.View(g.Turn())
			wantCode(t, v.CheckCard(card), tc.want)
			err := g.Play(card)
			wantCode(t, err, tc.want)
			if err != nil && (!strings.Contains(err.Error(), tc.card) || !strings.HasPrefix(err.Error(), "seat ")) {
				t.Errorf("%q does not name the seat and the card", err)
			}
		})
	}
}

func TestTrickWinner(t *testing.T) {
	const mixed = "EU EO GO HA E7 GA GZ SA / GU SO HZ GK G9 G8 SZ H7 / SK EA EZ EK E9 G7 S9 S8 / HO HU SU HK H9 H8 E8 S7"
	for _, tc := range []struct {
		name, deal, trick string
		winner, points    int
	}{
		{"the highest trump", mixed, "EU GU SK HO", 3, 11},
		{"the highest of the suit led", usualDeal, "E7 SZ EA E8", 2, 21},
		{"a discard never wins", usualDeal, "GZ G8 G7 E8", 0, 10},
		{"the lowest trump over a Sau", usualDeal, "GA GK G7 H8", 3, 15},
	} {
		g := played(t, record(tc.deal, solo(game.Herz, 0), tc.trick))
		if trick := g.Tricks()[0]; trick.Winner != tc.winner || trick.Points != tc.points || g.Turn() != tc.winner {
			t.Errorf("%s: got %+v, and seat %d leads", tc.name, trick, g.Turn())
		}
	}
}

func TestPartnerShows(t *testing.T) {
	for plays, want := range map[string]int{
		"EO SU H7 H8":             game.NoSeat,
		"E7 G8 EA":                2,
		"HA HZ EU H8 E9":          game.NoSeat,
		"HA HZ EU H8 E9 E8 E7 G8": 2,
	} {
		if got, _ := played(t, rufspiel(plays)).Partner(); got != want {
			t.Errorf("after %s the partner is %d, want %d", plays, got, want)
		}
	}
}
