// Package notation reads and writes the text form of a game, which docs/records.md describes.
package notation

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
	"schafkopf/internal/text/words"
)

const maxSize = 1 << 20

type parser struct {
	record    game.Record
	firstLine int

	declarer, kontra, re []int
	hands                int
	hochzeit             hochzeit
	// stock waits for the rules' currency.
	stock []token
	// list is the key whose list the following lines without a key word go on with.
	list key

	lines                [numKeys]int
	handLines            [4]int
	callLines, playLines []int
}

// Parse reads and checks one game, whose first line has the number firstLine.
// An error names its line and unwraps to a *game.Error.
// Without warn, which is told what was assumed or left out, a game that names no rules must be a basic one.
func Parse(text string, firstLine int, warn func(*finding.Finding)) (game.Record, error) {
	if len(text) > maxSize {
		return game.Record{}, atLine(firstLine, finding.New("too_large", "the game is over 1 MB"))
	}
	statements, whole := split(text, firstLine)
	if !whole {
		return game.Record{}, finding.New("too_large", "the game has over %d words", maxTokens).At(firstLine)
	}
	return parse(statements, firstLine, warn)
}

func parse(statements []statement, firstLine int, warn func(*finding.Finding)) (game.Record, error) {
	p := parser{firstLine: firstLine, callLines: make([]int, 0, 8), playLines: make([]int, 0, 32)}
	// Beside a line with the key word, a sentence that names a contract is a title or talk.
	if slices.ContainsFunc(statements, func(s statement) bool { return s.key == keyContract && !s.loose }) {
		if statements[0].loose && statements[0].key == keyContract {
			statements = statements[1:]
		}
		for i, s := range statements {
			if s.loose && s.key == keyContract {
				statements[i].key = noKey
			}
		}
	}
	if !slices.ContainsFunc(statements, func(s statement) bool { return s.key > keyHeader && s.key != keyRemark }) {
		return game.Record{}, atLine(firstLine, finding.New("no_game", `there is no game here: its lines begin with words such as "Hand 1:", "Contract:" and "Trick 1:"`))
	}
	// Any line may use the names, wherever they stand.
	if i := slices.IndexFunc(statements, func(s statement) bool { return s.key == keyNames }); i >= 0 {
		for _, name := range items(statements[i].values) {
			p.record.Names = append(p.record.Names, join(name))
		}
		if n := len(p.record.Names); n != 0 && n != 4 {
			return game.Record{}, atLine(statements[i].line, finding.New("names", "a game has four names or none, not %d: put commas between them", n))
		}
	}
	if slices.ContainsFunc(statements, statement.isHochzeit) {
		p.markClauses(statements)
	}
	end := len(statements)
	for p.isTalk(statements[end-1]) {
		end--
	}
	statements, talk := statements[:end], statements[end:]
	for i, s := range statements {
		if s.key == keyHeader && i > 0 {
			return game.Record{}, atLine(s.line, finding.New("said_twice", "a second game begins here"))
		}
		if err := p.read(s); err != nil {
			if end, found := endOfGame(statements[:i+1], err); found && warn != nil {
				return parseAbove(statements, end, firstLine, warn)
			}
			return game.Record{}, atLine(s.line, err)
		}
	}
	var err error
	if warn == nil || p.lines[keyRules] != 0 {
		err = p.finish()
	} else {
		err = p.finishUnderAnyPreset(warn)
	}
	if err != nil {
		return game.Record{}, err
	}
	if warn != nil && len(talk) > 0 {
		said := join(talk[0].tokens)
		warn(finding.New("taken_for_talk", "%s and any lines below it are taken for talk, and left out", words.Quote(said)).About(said).At(talk[0].line))
	}
	return p.record, nil
}

// parseAbove reads the game that ends before statements[end], and says that the rest is left out.
func parseAbove(statements []statement, end, firstLine int, warn func(*finding.Finding)) (game.Record, error) {
	r, err := parse(statements[:end], firstLine, warn)
	if err == nil {
		said := join(statements[end].tokens)
		warn(finding.New("left_out", "%s does not fit the game above it, and is left out with any lines below it: begin each game with a line %q",
			words.Quote(said), header).About(said).At(statements[end].line))
	}
	return r, err
}

func (p *parser) read(s statement) (err error) {
	if s.key == noKey {
		return p.readUnlabelled(s)
	}
	repeats := s.key == keyHand || s.key == keyAuction || s.key == keyTrick || s.key == keyPlays || s.key == keyPlace || s.key == keyRemark
	if earlier := p.lines[s.key]; earlier != 0 && !repeats {
		return finding.New("said_twice", "line %d has said this already: begin each game with a line %q", earlier, header)
	}
	p.lines[s.key], p.list = s.line, s.key
	if len(s.values) == 0 {
		return nil
	}
	switch r := &p.record; s.key {
	case keyRules:
		r.Rules, err = readRules(s.values)
	case keyStock:
		p.stock = s.values
	case keyBock:
		r.Bock, _ = s.values[0].number() // keyOf has seen that it is one.
	case keyHand:
		err = p.readHand(s)
	case keyKnock:
		r.Knocks, err = p.seats(s.values)
	case keyAuction:
		err = p.readAuction(s)
	case keyContract:
		err = p.readContract(s.values)
	case keyDeclarer:
		err = p.readDeclarer(s.values)
	case keyPartner, keyGiven, keyReturned:
		err = p.readClause(s.key, s.values)
	case keyKontra:
		p.kontra, err = p.onePlayer(s.values)
	case keyRe:
		p.re, err = p.onePlayer(s.values)
	case keyTrick, keyPlays:
		err = p.readPlays(s)
	case keyPlace:
		err = p.readPlace(s.values)
	case keyAsked:
		r.Asked, err = readAsked(s.values)
	}
	return err
}

// readUnlabelled reads a line without a key word: a hand after a name, or more hands or tricks.
func (p *parser) readUnlabelled(s statement) error {
	_, numbered := s.values[0].number()
	_, cardErr := readCards(nil, s.values)
	// Without a key word, "Gras Ober und so" is no list, although SO is a card.
	listed := numbered || cardErr == nil && !slices.ContainsFunc(s.values, isConjunction)
	if i := slices.IndexFunc(s.values, func(t token) bool { return t.colon }); i >= 0 && !numbered {
		if _, err := p.seat(s.values[:i+1]); err == nil {
			return p.readHand(s)
		}
	}
	switch {
	case listed && p.list == keyHand:
		return p.readHand(s)
	case listed && (p.list == keyTrick || p.list == keyPlays || p.lines[keyContract] != 0):
		return p.readPlays(s)
	case !s.values[0].colon && len(s.values) > 1 && (p.list == keyHand || p.list == keyPlays):
		if _, ok := words.Lookup(s.values[0].text); ok && cardErr != nil {
			return cardErr
		}
	}
	return finding.New("unknown_line", "%s is no key word: write Rules, Names, Stock, Bock, Hand, Knock, Auction, Contract, Returned, Kontra, Re, Trick or Asked, "+
		"or put a comment in parentheses", words.Quote(s.values[0].text)).About(s.values[0].text)
}

func (p *parser) readHand(s statement) (err error) {
	who := slices.IndexFunc(s.values, func(t token) bool { return t.colon }) + 1
	if _, numbered := s.values[0].number(); numbered && who == 0 {
		who = 1
	}
	seat := p.hands
	if who > 0 {
		if seat, err = p.seat(s.values[:who]); err != nil {
			return err
		}
	}
	switch {
	case seat > 3:
		return refuse(game.ErrHandSize, "a game has only four hands")
	case p.handLines[seat] != 0:
		return finding.New("said_twice", "line %d has hand %d already: begin each game with a line %q", p.handLines[seat], seat+1, header)
	}
	p.hands, p.handLines[seat] = seat+1, s.line
	if cards := s.values[who:]; len(cards) > 1 || len(cards) == 1 && !unknown[words.Fold(cards[0].text)] {
		p.record.Hands[seat], err = readCards(make([]game.Card, 0, 8), cards)
	}
	return err
}

var unknown = words.Index(map[bool]string{true: "? unknown unbekannt ukjent"})

func (p *parser) readAuction(s statement) error {
	calls, err := readCalls(s.values)
	p.record.Calls = append(p.record.Calls, calls...)
	for range calls {
		p.callLines = append(p.callLines, s.line)
	}
	return err
}

func (p *parser) readContract(values []token) error {
	name, declarer, clauses := splitHochzeit(values)
	c, err := words.Contract(join(name))
	if err != nil {
		return err
	}
	p.record.Contract = &c
	for _, clause := range clauses {
		if err := p.readClause(p.clause(clause)); err != nil {
			return err
		}
	}
	if len(declarer) == 0 {
		return nil
	}
	return p.readDeclarer(declarer)
}

func (p *parser) readDeclarer(who []token) error {
	seat, err := p.onePlayer(who)
	if err == nil && p.declarer != nil && p.declarer[0] != seat[0] {
		return finding.New("two_declarers", "the declarer is named as player %d and as player %d", p.declarer[0]+1, seat[0]+1)
	}
	p.declarer = seat
	return err
}

func (p *parser) onePlayer(who []token) ([]int, error) {
	seat, err := p.seat(p.withoutLink(who))
	return []int{seat}, err
}

// withoutLink drops the first word of "von Anna".
func (p *parser) withoutLink(who []token) []token {
	if first, linked := links[words.Fold(who[0].text)]; linked && !first && len(who) > 1 && p.named(who) == nil {
		return who[1:]
	}
	return who
}

func (p *parser) readPlays(s statement) error {
	values, before := s.values, len(p.record.Plays)
	n, numbered := values[0].number()
	if numbered {
		values = values[1:]
	}
	trick := numbered || s.key == keyTrick
	switch {
	case trick && before%4 != 0 && len(values) > 0:
		return finding.New("trick_size", "trick %d on line %d has only %d of its four cards", before/4+1, p.playLines[before-1], before%4)
	case numbered && n != before/4+1 && len(values) > 0:
		return finding.New("trick_order", "trick %d is due here, not trick %d", before/4+1, n)
	case before == 0 && len(values) > 0:
		p.record.Plays = make([]game.Card, 0, 32)
	}
	plays, err := readCards(p.record.Plays, values)
	if err != nil {
		return err
	}
	if numbered && len(plays)-before > 4 {
		return finding.New("trick_size", "trick %d has %d cards, not four", n, len(plays)-before)
	}
	for range plays[before:] {
		p.playLines = append(p.playLines, s.line)
	}
	p.record.Plays = plays
	return nil
}

// finish joins what several lines say together, and checks the game.
func (p *parser) finish() error {
	r := &p.record
	if p.re != nil && p.kontra == nil {
		return atLine(p.lines[keyRe], refuse(game.ErrMayNotDouble, "a Re needs a Kontra before it"))
	}
	r.Doubles = slices.Concat(p.kontra, p.re)
	if p.stock != nil {
		var err error
		if r.Stock, err = readStock(p.stock, r.Rules.Currency()); err != nil {
			return atLine(p.lines[keyStock], err)
		}
	}
	for i, call := range r.Calls {
		r.Calls[i] = words.BidUnder(r.Rules, call)
	}
	if err := p.finishHochzeit(); err != nil {
		return err
	}
	switch {
	case r.Contract == nil && p.declarer != nil:
		return atLine(p.lines[keyDeclarer], finding.New("no_contract", "there is a declarer but no contract"))
	case p.declarer != nil:
		r.Contract.Declarer = p.declarer[0]
	case r.Contract != nil && r.Contract.Named():
		g, err := game.Replay(game.Record{Rules: r.Rules, Hands: r.Hands, Calls: r.Calls})
		if err != nil {
			return p.locate(err)
		}
		if g.Phase() != game.PhaseDeclare || g.Turn() == game.NoSeat {
			return atLine(p.lines[keyContract], finding.Refine("no_declarer", refuse(game.ErrBadContract, `the contract names no declarer: add "by" and his number or name`)))
		}
		r.Contract.Declarer = g.Turn()
	}
	if _, err := game.Replay(*r); err != nil {
		return p.locate(err)
	}
	return nil
}
