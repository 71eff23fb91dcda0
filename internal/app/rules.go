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
	Lowest  game.Tariff `json:"lowest"`
	Highest game.Tariff `json:"highest"`
}

// ListRules spells the presets out.
func (a *App) ListRules(context.Context, Caller, Empty) (Offer, error) {
	offer := Offer{Presets: map[string]game.Options{}, Default: a.Rules.Options(), Bids: game.Bids()}
	offer.Lowest, offer.Highest = game.TariffBounds()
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
}

// DescribeRules prices some rules, after a change if one is wanted.
func (a *App) DescribeRules(_ context.Context, _ Caller, r RulesRequest) (details RulesDetails, err error) {
	if r.Wanted != nil {
		if r.Rules, details.Adjustment, err = r.Rules.Adjust(*r.Wanted); err != nil {
			return details, err
		}
	}
	details.Rules, details.Prices, details.SoloNeedsItsSuit = r.Rules.Options(), r.Rules.PriceList(), r.Rules.SoloNeedsItsSuit()
	return details, nil
}
