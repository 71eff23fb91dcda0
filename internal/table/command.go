package table

import (
	"slices"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/fault"
)

// Dealer returns the hands of a new deal, forehand's first.
type Dealer func(game.Rules) [4][]game.Card

// Setup is what the host chooses.
type Setup struct {
	Rules game.Rules `json:"rules"`
	Name  string     `json:"name"`
	Bots  int        `json:"bots"`
	Level bot.Level  `json:"level"`
	Pace  int        `json:"pace"`
}

// DefaultSetup holds the values of what a host leaves out.
var DefaultSetup = Setup{Level: bot.Club, Pace: 700}

const maxPace = 10_000

var botNames = [4]string{"Wast", "Resi", "Sepp", "Vroni"}

// Open starts a table with the host in the first chair.
func Open(s Setup, key string, deal Dealer) (*Table, error) {
	level, err := bot.ParseLevel(string(s.Level))
	switch {
	case err != nil:
		return nil, fault.New(fault.Invalid, "bad_level", "%v", err)
	case s.Bots < 0 || s.Bots > 3:
		return nil, fault.New(fault.Invalid, "bad_bots", "bots must be from 0 to 3, not %d", s.Bots)
	case s.Pace < 0 || s.Pace > maxPace:
		return nil, fault.New(fault.Invalid, "bad_pace", "pace must be from 0 to %d milliseconds, not %d", maxPace, s.Pace)
	}
	t := &Table{round: Round{Rules: s.Rules, Level: level, Pace: s.Pace, Chairs: [4]int{Nobody, Nobody, Nobody, Nobody}}}
	for chair := 4 - s.Bots; chair < 4; chair++ {
		t.round.sit(chair, Player{Name: botNames[chair], Bot: level})
	}
	return t, t.Join(s.Name, key, deal)
}

func (r *Round) sit(chair int, p Player) {
	r.Chairs[chair], r.Players = len(r.Players), append(r.Players, p)
}

// Join seats a person. The first deal starts when four sit.
func (t *Table) Join(name, key string, deal Dealer) error {
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	chair := slices.Index(t.round.Chairs[:], Nobody)
	if chair < 0 {
		return fault.New(fault.Conflict, "table_full", "the table is full")
	}
	t.round.sit(chair, Player{Name: name, Key: key})
	if slices.Contains(t.round.Chairs[:], Nobody) {
		return t.emit(Event{Checkpoint: &Checkpoint{Round: t.round}})
	}
	return t.nextDeal(deal)
}

func (t *Table) nextDeal(deal Dealer) error {
	t.round.Deal++
	return t.emit(Event{Checkpoint: &Checkpoint{Round: t.round, Hands: deal(t.round.Rules)}})
}

// Action is a person's move, or the wish for the next deal, based on the view with number Seq.
type Action struct {
	Seq *int `json:"seq"`
	game.Move
	Next bool `json:"next"`
}

// Act carries out a person's action.
func (t *Table) Act(player int, a Action, deal Dealer) error {
	seat := t.seatOf(player)
	switch {
	case a.Seq == nil:
		return fault.New(fault.Malformed, "no_seq", "an action needs the seq of the view that it is based on")
	case *a.Seq < t.asked || *a.Seq > t.seq:
		return fault.New(fault.Conflict, "stale", "the table is at seq %d, not %d: fetch the view again", t.seq, *a.Seq)
	case a.Next == (a.Move != game.Move{}):
		return fault.New(fault.Invalid, string(game.ErrBadMove), "an action is exactly one of call, contract, card and next")
	case a.Next:
		return t.askForNext(seat, deal)
	case t.started() && t.game.Phase().AsksAll() && !t.awaits(seat):
		return fault.New(fault.Conflict, "stale", "seat %d has answered already", seat)
	case !t.awaits(seat):
		return fault.New(fault.Invalid, "not_your_turn", "seat %d is not on turn", seat)
	}
	return t.Move(seat, a.Move)
}

func (t *Table) askForNext(seat int, deal Dealer) error {
	if !t.started() || !t.game.Phase().Ended() {
		return fault.New(fault.Invalid, string(game.ErrWrongPhase), "the deal is not over")
	}
	if t.ready[seat] {
		return nil
	}
	for other := range 4 {
		if other != seat && t.at(other).Bot == "" && !t.ready[other] {
			return t.emit(Event{Ready: &seat})
		}
	}
	return t.nextDeal(deal)
}

// Move makes the move of a seat that the table waits for.
func (t *Table) Move(seat int, m game.Move) error {
	return t.emit(Event{Moved: &Moved{seat, m}})
}

// Question is a decision that the table awaits from a bot.
type Question struct {
	Level bot.Level
	View  game.View
}

// Questions returns what the table awaits from bots, and how long they should pause first.
func (t *Table) Questions() (questions []Question, pause time.Duration) {
	for seat := range 4 {
		if t.awaits(seat) && t.at(seat).Bot != "" {
			g := t.facing(seat)
			questions = append(questions, Question{t.at(seat).Bot, g.View(seat)})
		}
	}
	return questions, time.Duration(t.round.Pace) * time.Millisecond
}
