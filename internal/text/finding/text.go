package finding

import "schafkopf/internal/text"

// Text says where the finding is and what it means, for a card player. The game's number may be 0.
func (f *Finding) Text(number int) text.Text {
	var place []text.Text
	add := func(applies bool, part text.Text, detail any) {
		if applies {
			place = append(place, part.With(detail))
		}
	}
	add(number > 0, text.Get("import.game"), number)
	add(f.Line > 0, text.Get("import.line"), f.Line)
	add(f.Name != "", text.Same("%s"), f.Name)
	add(f.Name == "" && f.Player > 0, text.Get("import.player"), f.Player)
	add(f.Word != "", text.Same("%s"), f.Word)
	if f.Card != nil {
		place = append(place, text.Card(*f.Card))
	}
	said := f.sentence()
	separator := ": "
	for i := len(place) - 1; i >= 0; i-- {
		said, separator = text.Same("%s"+separator+"%s").With(place[i], said), ", "
	}
	return said
}

// sentence falls back on the general one for a code that has none of its own.
func (f *Finding) sentence() text.Text {
	key, known := sentences[f.Code]
	switch {
	case !known:
		return text.Get("import.bad_record")
	case f.Choices != "":
		return text.Get(key).With(f.Choices)
	case f.Preset != "":
		return text.Get(key).With(presetName(f.Preset))
	}
	return text.Get(key)
}

func presetName(preset string) text.Text {
	key, known := map[string]string{
		"classic": "import.preset.classic", "wirtshaus": "import.preset.wirtshaus", "tournament": "import.preset.tournament",
		"hausrunde": "import.preset.hausrunde", "preisschafkopf": "import.preset.preisschafkopf",
	}[preset]
	if !known {
		return text.Same(preset)
	}
	return text.Get(key)
}

// sentences holds the catalogues' key for each code. Codes never change.
var sentences = map[string]string{
	"ambiguous_card":       "import.ambiguous_card",
	"ambiguous_player":     "import.ambiguous_player",
	"bad_contract":         "import.bad_contract",
	"bad_record":           "import.bad_record",
	"bad_rules":            "import.bad_rules",
	"bid_too_low":          "import.bid_too_low",
	"bid_without_contract": "import.bid_without_contract",
	"broken_json":          "import.broken_json",
	"calls_own_card":       "import.calls_own_card",
	"calls_trump":          "import.calls_trump",
	"card_twice":           "import.card_twice",
	"contract_below_bid":   "import.contract_below_bid",
	"declarer_from_zero":   "import.declarer_from_zero",
	"follow_suit":          "import.follow_suit",
	"follow_trump":         "import.follow_trump",
	"hand_size":            "import.hand_size",
	"hand_unknown":         "import.hand_unknown",
	"may_not_double":       "import.may_not_double",
	"muss_call":            "import.muss_call",
	"names":                "import.names",
	"needs_plain_card":     "import.needs_plain_card",
	"no_contract":          "import.no_contract",
	"no_declarer":          "import.no_declarer",
	"no_exchange":          "import.no_exchange",
	"no_hochzeit":          "import.no_hochzeit",
	"deal_over":            "import.deal_over",
	"no_hand":              "import.no_hand",
	"not_on_turn":          "import.not_on_turn",
	"no_deal_fits":         "import.no_deal_fits",
	"no_partner":           "import.no_partner",
	"only_hochzeit":        "import.only_hochzeit",
	"returns_trump":        "import.returns_trump",
	"two_partners":         "import.two_partners",
	"no_game":              "import.no_game",
	"no_sie":               "import.no_sie",
	"not_a_game_page":      "import.not_a_game_page",
	"not_declarer":         "import.not_declarer",
	"not_finished":         "import.not_finished",
	"not_in_deck":          "import.not_in_deck",
	"not_in_hand":          "import.not_in_hand",
	"not_in_rules":         "import.not_in_rules",
	"not_text":             "import.not_text",
	"other_loser":          "import.other_loser",
	"rules_assumed":        "import.rules_assumed",
	"run_away":             "import.run_away",
	"said_twice":           "import.said_twice",
	"sau_must_be_played":   "import.sau_must_be_played",
	"sau_not_discarded":    "import.sau_not_discarded",
	"left_out":             "import.left_out",
	"taken_for_talk":       "import.taken_for_talk",
	"too_large":            "import.too_large",
	"too_many_faults":      "import.too_many_faults",
	"trick_order":          "import.trick_order",
	"trick_size":           "import.trick_size",
	"two_declarers":        "import.two_declarers",
	"unknown_call":         "import.unknown_call",
	"unknown_card":         "import.unknown_card",
	"unknown_line":         "import.unknown_line",
	"unknown_player":       "import.unknown_player",
	"unknown_variant":      "import.unknown_variant",
	"wrong_leader":         "import.wrong_leader",
	"wrong_phase":          "import.wrong_phase",
	"wrong_place":          "import.wrong_place",
	"wrong_points":         "import.wrong_points",
}
