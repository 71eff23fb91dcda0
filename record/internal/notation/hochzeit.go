package notation

import (
	"errors"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
	"schafkopf/internal/text/words"
)

// hochzeitKeys are words of everyday talk, and so key words only before a colon, or in a Hochzeit.
var hochzeitKeys = words.Index(map[key]string{
	keyPartner:  "partner partnerin mitspieler makker",
	keyGiven:    "given gegeben gitt",
	keyReturned: "returned returns back zurueck zruck zurueckgegeben tilbake",
})

var (
	partnerLinks = words.Index(map[bool]string{true: "with mit med and und og &"})
	givingWords  = words.Index(map[bool]string{true: "gives gibt gir"})
	// unaccepted holds the first words of "nobody accepts" and "thrown in".
	unaccepted = words.Index(map[bool]string{true: "nobody thrown niemand niemandem keiner keinem koana zusammengeworfen zammgschmissn zamgworfen ingen kastet"})
)

// hochzeit is what the lines say of one, beyond its declarer.
type hochzeit struct {
	partner         []int
	thrownIn        bool
	given, returned game.Cards
}

func (t token) in(table map[string]bool) bool { return !t.quoted && table[words.Fold(t.text)] }

func namesHochzeit(values []token) bool {
	name, _ := splitContract(values)
	return slices.ContainsFunc(name, func(t token) bool { return !t.quoted && words.Fold(t.text) == string(game.Hochzeit) })
}

func (s statement) isHochzeit() bool { return s.key == keyContract && namesHochzeit(s.values) }

// splitHochzeit is splitContract, but takes from "Hochzeit von Ben mit Dora, E7 zurück" the clauses "mit Dora" and "E7 zurück".
func splitHochzeit(values []token) (contract, declarer []token, clauses [][]token) {
	if !namesHochzeit(values) {
		contract, declarer = splitContract(values)
		return contract, declarer, nil
	}
	for i := len(values) - 1; i > 0; i-- {
		if values[i].apart {
			values, clauses = values[:i], append(clauses, values[i:])
		}
	}
	contract, declarer = splitContract(values)
	for _, part := range []*[]token{&contract, &declarer} {
		if i := slices.IndexFunc(*part, func(t token) bool { return t.in(partnerLinks) }); i > 0 {
			*part, clauses = (*part)[:i], append(clauses, (*part)[i:])
		}
	}
	return contract, declarer, clauses
}

// clause tells what "mit Dora", "keiner nimmt", "Returned E7" or "Dora gibt E7 zurück" states.
func (p *parser) clause(tokens []token) (key, []token) {
	if k := hochzeitKeys[words.Fold(tokens[0].text)]; k != noKey && len(tokens) > 1 {
		return k, tokens[1:]
	}
	switch {
	case tokens[0].in(unaccepted):
		return keyPartner, tokens[:1]
	case tokens[0].in(partnerLinks) && len(tokens) > 1:
		return keyPartner, tokens[1:]
	}
	back := slices.IndexFunc(tokens, func(t token) bool { return hochzeitKeys[words.Fold(t.text)] == keyReturned })
	if back < 0 || countCards(tokens) == 0 {
		return noKey, nil
	}
	if back < len(tokens)-1 {
		return keyReturned, tokens[back+1:]
	}
	return keyReturned, tokens[slices.IndexFunc(tokens, func(t token) bool { return t.in(givingWords) })+1 : back]
}

// markClauses gives a key to each line that is a clause of a Hochzeit, rather than talk.
func (p *parser) markClauses(statements []statement) {
	for i, s := range statements {
		if s.key != noKey || len(s.tokens) > maxSentence {
			continue
		}
		k, values := p.clause(s.tokens)
		_, used := firstCard(values, true)
		if k == keyPartner && (len(p.named(values)) > 0 || values[0].in(unaccepted) && len(s.tokens) < 4) || k != keyPartner && used > 0 && used == len(values) {
			statements[i].key, statements[i].values = k, values
		}
	}
}

func (p *parser) readClause(k key, values []token) error {
	h := &p.hochzeit
	switch {
	case k == noKey || len(values) == 0:
		return finding.New("unknown_line", `write a Hochzeit as "Hochzeit by Ben with Dora, E7 returned" or "Hochzeit by Ben, nobody accepts"`)
	case k == keyPartner && values[0].in(unaccepted) && p.named(values) == nil:
		h.thrownIn = true
	case k == keyPartner:
		seat, err := p.onePlayer(values)
		if err == nil && h.partner != nil && h.partner[0] != seat[0] {
			return finding.New("two_partners", "the partner is named as player %d and as player %d", h.partner[0]+1, seat[0]+1)
		}
		h.partner = seat
		return err
	default:
		cards, err := readCards(nil, values)
		if k == keyGiven {
			h.given |= game.SetOf(cards...)
		} else {
			h.returned |= game.SetOf(cards...)
		}
		return err
	}
	return nil
}

// finishHochzeit adds the partner and the cards to the contract.
func (p *parser) finishHochzeit() error {
	h, r := p.hochzeit, &p.record
	line := max(p.lines[keyPartner], p.lines[keyGiven], p.lines[keyReturned])
	if r.Contract == nil || r.Contract.Kind != game.Hochzeit {
		if line != 0 {
			return atLine(line, finding.New("only_hochzeit", "only a Hochzeit names its partner and the cards exchanged"))
		}
		return nil
	}
	line = max(line, p.lines[keyContract])
	switch {
	case h.partner != nil && h.thrownIn:
		return atLine(line, finding.New("two_partners", "the Hochzeit has a partner, but is also said to be thrown in"))
	case h.partner != nil:
		r.Contract.Accepted, r.Contract.Partner = true, h.partner[0]
	case len(r.Plays) > 0 || h.given|h.returned != 0:
		return atLine(line, finding.New("no_partner", `the Hochzeit names no partner: add "with" and his number or name`))
	case h.thrownIn:
		r.Asked.Hochzeit = 3
	}
	r.Contract.Given, r.Contract.Returned = h.given, h.returned
	return nil
}

// locateExchange is locate for a refusal of the cards exchanged, and nil for any other.
func (p *parser) locateExchange(err error) error {
	e, ok := errors.AsType[*game.Error](err)
	if !ok || e.Key != "contract" || !p.record.Contract.Accepted {
		return nil
	}
	f := finding.InGame(err, p.record)
	switch {
	case e.Code == game.ErrHandUnknown:
		f.Code, f.Message = "no_exchange", f.Message+`: add a line such as "Returned: E7", and "Given: HO" where the declarer's hand is not known`
		return f.At(p.lines[keyContract])
	case p.lines[keyReturned] != 0 && (e.Code == game.ErrNotInHand || e.Code == game.ErrReturnsTrump):
		return f.At(p.lines[keyReturned])
	}
	return nil
}
