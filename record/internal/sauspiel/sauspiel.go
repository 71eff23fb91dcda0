// Package sauspiel reads a saved game page of sauspiel.de.
//
// The site's auction runs in two rounds and has no counterpart here, so only its outcome is kept.
package sauspiel

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
	"schafkopf/internal/text/words"
	"schafkopf/record/internal/foreign"
)

var (
	opening      = regexp.MustCompile(`(?i)^<(!doctype|!--|\?xml|html|head|body|div)`)
	laufende     = regexp.MustCompile(` (mit|ohne) \d+\b`)
	price        = regexp.MustCompile(`\d+([,.]\d+)*`)
	statedPoints = regexp.MustCompile(`mit (\d{1,9}) Augen`)
)

// Starts reports whether a line opens a web page.
func Starts(line string) bool { return strings.HasPrefix(line, "<") && opening.MatchString(line) }

// Ends reports whether a line closes a web page.
func Ends(line string) bool { return strings.HasSuffix(strings.ToLower(line), "</html>") }

type page struct {
	game.Record
	root    *node
	options game.Options
	leaders []int
}

// Parse reads the game of a page.
func Parse(text string) (game.Record, error) {
	root, err := parseTree(text)
	if err != nil {
		return game.Record{}, err
	}
	p := page{root: root}
	for _, step := range []func() error{p.readHands, p.readTariff, p.readContract, p.readDoublings, p.readTricks} {
		if err := step(); err != nil {
			return game.Record{}, err
		}
	}
	g, err := foreign.Finish(p.Record, p.options, p.leaders)
	if err != nil {
		return game.Record{}, err
	}
	return foreign.Record(&g, p.Names), p.checkPoints(&g)
}

// readHands relies on the page listing the hands from forehand.
func (p *page) readHands() (err error) {
	hands := slices.DeleteFunc(find(p.root, ".game-protocol-item"), func(n *node) bool {
		return !strings.HasPrefix(textOf(n), "Karten von")
	})
	if len(hands) != 4 {
		return finding.New("not_a_game_page", `this web page shows %d hands, not 4: save a game's "Spielprotokoll" from sauspiel.de while logged in`, len(hands))
	}
	for seat, hand := range hands {
		p.Names = append(p.Names, player(hand))
		if p.Hands[seat], err = cards(hand); err != nil {
			return err
		}
	}
	p.options = foreign.Options(len(p.Hands[0]) == foreign.ShortHand)
	return nil
}

// cards reads the pictures below root, each of which has its card among its classes.
func cards(root *node) (list []game.Card, err error) {
	for _, picture := range find(root, ".card-image") {
		codes := slices.DeleteFunc(classes(picture), func(class string) bool { return class != strings.ToUpper(class) })
		card, err := words.Card(strings.Join(codes, " "))
		if err != nil {
			return nil, err
		}
		list = append(list, card)
	}
	return list, nil
}

// cell returns the value of a row in the table of results; it is empty where there is no such row.
func (p *page) cell(heading string) *node {
	for _, th := range find(p.root, "th") {
		if td := th.next; td != nil && td.tag == "td" && textOf(th) == heading {
			return td
		}
	}
	return &node{}
}

// readTariff reads points, or money as cents. A tariff of two prices has one
// for Rufspiel and solo games alike. A tournament's page has no tariff.
func (p *page) readTariff() error {
	text := textOf(p.cell("Tarif"))
	if text == "" {
		return nil
	}
	var prices []int
	for _, figure := range price.FindAllString(text, -1) {
		n, err := strconv.Atoi(strings.NewReplacer(",", "", ".", "").Replace(figure))
		if err != nil {
			return finding.New("bad_rules", "the tariff %.40q is too high", text)
		}
		prices = append(prices, n)
	}
	if len(prices) != 2 && len(prices) != 3 {
		return finding.New("bad_rules", "the tariff %.40q does not have two or three prices", text)
	}
	tariff := &p.options.Tariff
	tariff.Extra, tariff.Rufspiel, tariff.Solo = prices[0], prices[1], prices[len(prices)-1]
	return nil
}

// readContract reads a headline such as "Herz-Solo ohne 3 von Anna".
func (p *page) readContract() error {
	headlines := find(p.root, "h1")
	if above := find(p.root, ".title-supertext"); len(above) > 0 {
		headlines = find(above[0].parent, "h1")
	}
	if len(headlines) == 0 {
		return finding.New("no_contract", "the page has no headline that names the contract")
	}
	name, declarer, _ := strings.Cut(textOf(headlines[0]), " von ")
	if strings.HasPrefix(name, "Zamgworfen") {
		foreign.ThrowIn(&p.Record, &p.options)
		return nil
	}
	contract, err := words.Contract(laufende.ReplaceAllString(name, ""))
	if err == nil && contract.Named() {
		contract.Declarer, err = p.seat(declarer)
	}
	p.Contract = &contract
	return err
}

func (p *page) seat(name string) (int, error) {
	seat := slices.Index(p.Names, name)
	if seat < 0 {
		return 0, finding.New("unknown_player", "%.40q is not one of the four players", name).About(name)
	}
	return seat, nil
}

func (p *page) readDoublings() (err error) {
	if p.Knocks, err = p.seatsIn("Klopfer"); err != nil {
		return err
	}
	slices.Sort(p.Knocks)
	p.Doubles, err = p.seatsIn("Kontra und Retour")
	return err
}

func (p *page) seatsIn(heading string) (seats []int, err error) {
	for _, link := range find(p.cell(heading), "a") {
		seat, err := p.seat(textOf(link))
		if err != nil {
			return nil, err
		}
		seats = append(seats, seat)
	}
	return seats, nil
}

func (p *page) readTricks() error {
	for i, play := range find(p.root, ".game-protocol-trick-card") {
		played, err := cards(play)
		if err != nil {
			return err
		}
		p.Plays = append(p.Plays, played...)
		if max(i, len(p.Plays)) > 32 {
			return finding.New("trick_size", "the page shows more cards than a deck has")
		}
		if i%4 == 0 {
			leader, err := p.seat(player(play))
			if err != nil {
				return err
			}
			p.leaders = append(p.leaders, leader)
		}
	}
	return nil
}

// checkPoints compares the points that the page gives the declarer's side.
func (p *page) checkPoints(g *game.Game) error {
	match := statedPoints.FindStringSubmatch(textOf(p.cell("Spielausgang")))
	result, settled := g.Result()
	if match == nil || !settled || !p.Contract.Named() || p.Contract.Tout || p.Contract.AvoidsTricks() || len(p.Plays) == 0 {
		return nil
	}
	stated, _ := strconv.Atoi(match[1]) // The pattern admits only digits.
	return foreign.CheckPoints(stated, result.Points)
}
