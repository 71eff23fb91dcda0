package app

import (
	"context"

	"schafkopf/game"
)

// Offer is what rules can be chosen from.
type Offer struct {
	Presets map[string]game.Options `json:"presets"`
	// Default is for tables and sheets that name none.
	Default game.Options `json:"default"`
	// Bids are all that rules may allow, low to high.
	Bids []game.Call `json:"bids"`
	// Lowest and Highest bound each item of a tariff.
	Lowest   game.Tariff    `json:"lowest"`
	Highest  game.Tariff    `json:"highest"`
	Laufende LaufendeBounds `json:"laufende"`
}

// LaufendeBounds are those of [game.LaufendeBounds].
type LaufendeBounds struct {
	UsualFrom   int `json:"usual_from"`
	HighestFrom int `json:"highest_from"`
	HighestMax  int `json:"highest_max"`
}

// ListRules spells the presets out.
func (a *App) ListRules(context.Context, Caller, Empty) (Offer, error) {
	offer := Offer{Presets: map[string]game.Options{}, Default: a.Rules.Options(), Bids: game.Bids()}
	offer.Lowest, offer.Highest = game.TariffBounds()
	offer.Laufende.UsualFrom, offer.Laufende.HighestFrom, offer.Laufende.HighestMax = game.LaufendeBounds()
	for _, name := range game.Presets() {
		rules, err := game.Preset(name)
		if err != nil {
			return offer, err
		}
		offer.Presets[name] = rules.Options()
	}
	return offer, nil
}

// SpellOutRules names every option of some rules.
func (a *App) SpellOutRules(_ context.Context, _ Caller, rules game.Rules) (game.Options, error) {
	return rules.Options(), nil
}

// RulesRequest asks about some rules or, with Wanted, about a change to them.
type RulesRequest struct {
	Rules game.Rules `json:"rules"`
	// Wanted are the options after the change, which may clash.
	Wanted *game.Options `json:"wanted,omitempty"`
}

// RulesDetails is all that a page says of some rules, so that it works nothing out.
type RulesDetails struct {
	Rules game.Options `json:"rules"`
	// Adjustment tells which option gave way to the change.
	Adjustment       game.Adjustment    `json:"adjustment,omitempty"`
	Prices           []game.ListedPrice `json:"prices"`
	SoloNeedsItsSuit bool               `json:"solo_needs_its_suit,omitempty"`
	// Defaults has what each optional price is while it is not set.
	Defaults game.Tariff `json:"defaults"`
	// Ante is what each pays into the Stock.
	Ante  int           `json:"ante"`
	Games []GameDetails `json:"games"`
	// Usual and Muss are what a declarer's side needs, and that of a Muss Rufspiel.
	Usual game.Thresholds `json:"usual"`
	Muss  game.Thresholds `json:"muss"`
}

// GameDetails tell how one kind of game is played and won.
type GameDetails struct {
	Traits game.Traits     `json:"traits"`
	Needs  game.Thresholds `json:"needs"`
	// Trumps and SideSuit run from high to low. Herz stands for the trump suit where that is Chosen.
	Trumps   []game.Card `json:"trumps"`
	SideSuit []game.Card `json:"side_suit"`
	Chosen   bool        `json:"chosen,omitempty"`
}

func describeGames(rules game.Rules) (games []GameDetails) {
	for _, traits := range rules.Traits() {
		order := game.Contract{Kind: traits.Kind, Suit: game.Herz}.Order()
		games = append(games, GameDetails{
			Traits: traits, Needs: rules.Thresholds(traits.Kind, false),
			Trumps:   order.Sort(rules.Deck() & order.Trumps()),
			SideSuit: order.Sort(rules.Deck() & game.Eichel.Cards() &^ order.Trumps()),
			Chosen:   order.Trumps() != game.Contract{Kind: traits.Kind, Suit: game.Gras}.Order().Trumps(),
		})
	}
	return games
}

// DescribeRules prices some rules, after a change if one is wanted.
func (a *App) DescribeRules(_ context.Context, _ Caller, r RulesRequest) (details RulesDetails, err error) {
	if r.Wanted != nil {
		if r.Rules, details.Adjustment, err = r.Rules.Adjust(*r.Wanted); err != nil {
			return details, err
		}
	}
	details.Rules, details.Prices, details.SoloNeedsItsSuit = r.Rules.Options(), r.Rules.PriceList(), r.Rules.SoloNeedsItsSuit()
	t := r.Rules.Tariff()
	details.Defaults = game.Tariff{Extra: t.Extra, Rufspiel: t.Rufspiel, Solo: t.Solo, Tout: t.Tout, Sie: t.Sie}.Filled()
	details.Ante, details.Games = r.Rules.Ante(), describeGames(r.Rules)
	details.Usual, details.Muss = r.Rules.Thresholds(game.Rufspiel, false), r.Rules.Thresholds(game.Rufspiel, true)
	return details, nil
}
