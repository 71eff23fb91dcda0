package notation

import (
	"errors"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
	"schafkopf/internal/text/words"
)

// maxSentence is the most words that a line without a key word may have to be read as a statement.
const maxSentence = 12

// sentenceKey tells what a line without a key word states: "Anna spielt Wenz", "Kreuz" or "Geber: Dora".
func sentenceKey(tokens []token) key {
	if len(tokens) > maxSentence {
		return noKey
	}
	if _, isPlace := places[words.Fold(tokens[0].text)]; isPlace && tokens[0].colon && len(tokens) > 1 && len(tokens) < 5 &&
		!startsWithCard(tokens[1:]) && !unknown[words.Fold(tokens[1].text)] {
		return keyPlace
	}
	// "Ben: Wenz" is as likely a remark.
	if slices.ContainsFunc(tokens, func(t token) bool { return t.colon }) {
		return noKey
	}
	name, declarer, _ := splitHochzeit(tokens)
	if len(declarer) > 0 && words.IsContract(join(name)) || len(tokens) == 1 && words.IsUnnamed(tokens[0].text) {
		return keyContract
	}
	return noKey
}

// readPlace checks a line such as "Geber: Dora" against the order of the names.
func (p *parser) readPlace(values []token) error {
	want := places[words.Fold(values[0].text)]
	seat, err := p.seat(values[1:])
	switch {
	case err != nil && len(p.record.Names) == 0:
		return nil // Nothing else can refer to this name.
	case err == nil && seat != want:
		return finding.New("wrong_place", "%s is player %d here, not %d: list the players from forehand, the dealer last",
			words.Quote(join(values[1:])), seat+1, want+1).By(seat, p.record.Names)
	}
	return err
}

// finishUnderAnyPreset checks a game that names no rules under the first preset that has all that it needs.
func (p *parser) finishUnderAnyPreset(warn func(*finding.Finding)) error {
	needsOtherRules := func(err error) bool {
		return errors.Is(err, game.ErrNotInRules) || errors.Is(err, game.ErrNeedsPlainCard)
	}
	basic := p.finish()
	if !needsOtherRules(basic) {
		return basic
	}
	for _, name := range game.Presets()[1:] {
		p.record.Rules, _ = game.Preset(name)
		switch err := p.finish(); {
		case err == nil:
			assumed := finding.New("rules_assumed", "the game names no rules and is not a basic one, so it is read under %s", name)
			assumed.Preset = name
			warn(assumed)
			return nil
		case !needsOtherRules(err):
			return err
		}
	}
	return basic
}
