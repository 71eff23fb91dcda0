package tournament

import (
	"cmp"
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

const (
	// The server plays for whoever is absent, so an online tournament is smaller than one in a hall.
	maxOnlineChairs, maxOnlineDeals = 400, 64
	maxPause                        = 3600
	// shuffles is how many seatings are compared where bots take most chairs.
	shuffles = 200
)

// Online are the settings of a tournament at live tables. Its JSON is a stored format.
type Online struct {
	// Clock is the time for a move, and Pause that between rounds, in seconds.
	Clock int `json:"clock"`
	Pause int `json:"pause"`
	// Pace is the bots' pause in milliseconds.
	Pace int `json:"pace"`
	// Duplicate gives all tables of a round the same deals, and compares those who held the same cards.
	Duplicate bool `json:"duplicate,omitempty"`
	// Apart gives each person a duplicate table of his own, so that all hold the same cards against the same bots.
	Apart bool `json:"apart,omitempty"`
}

// OnlineForm makes a tournament an online one. What is left out is a clock of 30 seconds, a pause of 20 and a pace of 700.
type OnlineForm struct {
	Clock     int  `json:"clock,omitempty"`
	Pause     *int `json:"pause,omitempty"`
	Pace      *int `json:"pace,omitempty"`
	Duplicate bool `json:"duplicate,omitempty"`
	Apart     bool `json:"apart,omitempty"`
}

var errOnline = conflict("online", "an online table has the four who were drawn, and only its deals give its points")

// configureOnline completes new settings, and checks them.
func (t *Tournament) configureOnline(s *Settings, form *OnlineForm) error {
	if s.Online = t.Online; form != nil {
		s.Online = &Online{cmp.Or(form.Clock, 30), *cmp.Or(form.Pause, new(20)), *cmp.Or(form.Pace, new(700)), form.Duplicate, form.Apart}
	}
	switch o := s.Online; {
	case o == nil:
		return nil
	case len(t.rounds) > 0 && (t.Online == nil || *o != *t.Online):
		return conflict("under_way", "how a tournament is played online stays as it is once a round is drawn")
	case s.Deals > maxOnlineDeals:
		return invalid("bad_deals", "an online round has at most %d deals, not %d", maxOnlineDeals, s.Deals)
	case o.Pause < 0 || o.Pause > maxPause:
		return invalid("bad_pause", "the pause is from 0 to %d seconds, not %d", maxPause, o.Pause)
	case o.Apart && !o.Duplicate:
		return invalid("bad_online", "people sit apart only in duplicate")
	case o.Duplicate && s.Scoring != Sum:
		return invalid("bad_scoring", "duplicate compares what each deal pays, so its scoring is sum")
	case o.Duplicate && s.Rules.Ante() > 0:
		return invalid("duplicate_stock", "duplicate has no Stock, since the same deal would be worth more at one table than at another")
	}
	return cmp.Or(table.CheckClock(s.Online.Clock), table.CheckPace(s.Online.Pace))
}

func (t *Tournament) duplicate() bool { return t.Online != nil && t.Online.Duplicate }

func (t *Tournament) people() (numbers []int) {
	for _, e := range t.Entrants() {
		if !e.Out && !e.Bot {
			numbers = append(numbers, e.Number)
		}
	}
	return numbers
}

// tablesFor returns the fewest tables that seat so many people. Duplicate needs two to compare.
func (o *Online) tablesFor(people int) int {
	tables := (people + tableSize - 1) / tableSize
	if o.Apart {
		tables = people
	}
	if o.Duplicate {
		return max(tables, 2)
	}
	return tables
}

var botNames = []string{
	"Resi", "Sepp", "Vroni", "Wast", "Zenzi", "Xaver", "Burgl", "Girgl", "Kathi", "Loisl", "Traudl", "Hias",
	"Liesl", "Beni", "Rosl", "Schorsch", "Moni", "Toni", "Gundi", "Korbi", "Leni", "Quirin", "Wally", "Gustl",
}

// enlistBots returns so many bots' numbers. Those of earlier rounds come first, and the spare ones drop out.
func (t *Tournament) enlistBots(wanted int) (numbers []int, changed []Entrant, err error) {
	highest, taken := 0, t.namesBut(0)
	for _, e := range t.Entrants() {
		highest = e.Number
		if spare := len(numbers) == wanted; e.Bot && e.Out != spare {
			e.Out = spare
			changed = append(changed, e)
		}
		if e.Bot && !e.Out {
			numbers = append(numbers, e.Number)
		}
	}
	for len(numbers) < wanted && err == nil {
		highest++
		e := Entrant{Number: highest, Bot: true}
		free := slices.IndexFunc(botNames, func(name string) bool { return !taken[ledger.NameKey(name)] })
		if free < 0 {
			free = len(numbers) % len(botNames)
		}
		err = taken.label(&e, botNames[free], "")
		numbers, changed = append(numbers, e.Number), append(changed, e)
	}
	return numbers, changed, err
}

// drawOnline draws the next round at tables of four, whose empty chairs go to bots.
func (t *Tournament) drawOnline(chance Chance) error {
	people := t.people()
	chairs := tableSize * t.Online.tablesFor(len(people))
	if len(people) == 0 {
		return invalid("too_few_entrants", "an online round needs at least one person")
	} else if chairs > maxOnlineChairs {
		return invalid("too_many_entrants", "an online round has at most %d tables, not %d", maxOnlineChairs/tableSize, chairs/tableSize)
	}
	bots, changed, err := t.enlistBots(chairs - len(people))
	if err != nil {
		return err
	}
	earlier, plan := seatingsOf(t.rounds), []Seating(nil)
	if len(t.rounds) > 0 {
		plan = t.rounds[len(t.rounds)-1].Plan
	}
	field := slices.Sorted(slices.Values(slices.Concat(people, bots)))
	if len(bots) > chairs/tableSize {
		plan = []Seating{spread(people, bots, earlier, chance)}
	} else if !fits(plan, field, earlier) {
		// Bots count as having met often, which keeps them at different tables.
		plan = Draw(field, slices.Concat(earlier, slices.Repeat([]Seating{{bots}}, tableSize)), t.Rounds-len(t.rounds), chance.Rand)
	}
	r := Round{Number: len(t.rounds) + 1, Plan: plan[1:]}
	for i, drawn := range plan[0] {
		// People take the same chairs at every table, so that in duplicate they are compared with people.
		isBot := func(number int) bool { return slices.Contains(bots, number) }
		entrants := slices.Concat(slices.DeleteFunc(slices.Clone(drawn), isBot), slices.DeleteFunc(slices.Clone(drawn), func(n int) bool { return !isBot(n) }))
		r.Tables = append(r.Tables, Table{Round: r.Number, Number: i + 1, Sheet: chance.NewID(), Entrants: entrants})
	}
	t.emit(Change{Entrants: changed, Draw: &r})
	return nil
}

// spread deals a few people round the tables, with as few repeated meetings as it finds, and fills up with bots.
func spread(people, bots []int, earlier []Seating, chance Chance) (best Seating) {
	tables, fewest := (len(people)+len(bots))/tableSize, 0
	for try := 0; try < shuffles && (best == nil || fewest > 0); try++ {
		seating := make(Seating, tables)
		for i, at := range chance.Rand.Perm(len(people)) {
			seating[i%tables] = append(seating[i%tables], people[at])
		}
		if repeats := len(Repeats(seating, earlier)); best == nil || repeats < fewest {
			best, fewest = seating, repeats
		}
	}
	for i := range best {
		empty := tableSize - len(best[i])
		best[i], bots = append(best[i], bots[:empty]...), bots[empty:]
	}
	return best
}

// OpenTable starts the live table of an arrangement in its empty ledger. hands are the round's duplicate deals.
func (t *Tournament) OpenTable(a Arrangement, l *ledger.Ledger, hands [][4][]game.Card, env table.Env) (*table.Table, error) {
	var chairs [tableSize]table.Entrant
	for chair, number := range a.Entrants {
		chairs[chair] = table.Entrant{Name: a.names[chair], Bot: t.entrants[number].Bot, Holder: t.holdings[number].Credentials}
	}
	// The club player takes microseconds and decides without chance, so in duplicate it is the same opponent at every table.
	setup := table.Setup{Rules: t.Rules, Level: bot.Club, Pace: t.Online.Pace, Clock: t.Online.Clock}
	slot := table.Slot{Tournament: a.fixture.Tournament, Round: a.Round, Table: a.Number, Duplicate: t.Online.Duplicate}
	return table.OpenDrawn(l, setup, slot, chairs, t.Deals, hands, env)
}

// Unfinished returns the last round's tables that still play.
func (t *Tournament) Unfinished(sheets Sheets) []Table {
	return slices.DeleteFunc(slices.Clone(t.lastTables()), func(table Table) bool { return t.resultOf(table, sheets).Stage == Finished })
}

// CloseRound notes that all of an online round's tables have finished. It returns them, unless it has been noted before or is not so.
func (t *Tournament) CloseRound(sheets Sheets) []Table {
	if t.Online == nil || t.closed.Closes == len(t.rounds) || len(t.Unfinished(sheets)) > 0 {
		return nil
	}
	t.emit(Change{Closes: len(t.rounds)})
	return t.lastTables()
}

// NextDraw returns when the next online round is drawn by itself, in milliseconds since 1970, or 0.
func (t *Tournament) NextDraw() int64 {
	if t.Online == nil || len(t.rounds) == 0 || t.closed.Closes < len(t.rounds) || len(t.rounds) == t.Rounds {
		return 0
	}
	if people := len(t.people()); people == 0 || tableSize*t.Online.tablesFor(people) > maxOnlineChairs {
		return 0
	}
	return t.closed.At + 1000*int64(t.Online.Pause)
}

// Running reports whether an online tournament has something to do without a request.
func (t *Tournament) Running() bool {
	return t.Online != nil && t.closed.Closes < len(t.rounds) || t.NextDraw() != 0
}

// OnlineView is what is shown of an online tournament besides.
type OnlineView struct {
	Online
	// Free are the start numbers whose names nobody has taken.
	Free []int `json:"free"`
	// Bots are start numbers too.
	Bots []int `json:"bots"`
	// NextDraw is set between rounds, in milliseconds since 1970.
	NextDraw int64 `json:"next_draw,omitempty"`
}

func (t *Tournament) showOnline() *OnlineView {
	if t.Online == nil {
		return nil
	}
	v := &OnlineView{*t.Online, []int{}, []int{}, t.NextDraw()}
	for _, e := range t.Entrants() {
		if e.Bot {
			v.Bots = append(v.Bots, e.Number)
		} else if !e.Out && t.holdings[e.Number].Credentials == (ledger.Credentials{}) {
			v.Free = append(v.Free, e.Number)
		}
	}
	return v
}
