package table

import (
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/round/ledger"
	"schafkopf/record"
)

// View is all that is sent to one player or onlooker.
type View struct {
	Seq int `json:"seq"`
	// Seat counts from this deal's forehand, and is null for anyone who is not playing it.
	Seat *int `json:"seat"`
	// You is absent for someone who has no column and has asked for none.
	You *You `json:"you,omitempty"`
	// Deal counts from 1.
	Deal    int     `json:"deal"`
	Evening Evening `json:"evening"`
	// Settlement is there once the evening has ended, and after that for each of its people until he closes it.
	Settlement *Settlement `json:"settlement,omitempty"`
	// Players are by seat.
	Players [4]Plate `json:"players"`
	// Out are those who sit this deal out, the dealer first. In a lobby they are the chairs beyond four.
	Out   []Plate     `json:"out,omitempty"`
	Game  game.Record `json:"game"`
	State State       `json:"state"`
	Fair  *Fairness   `json:"fair,omitempty"`
	// Hints says that the seat may ask for hints and use aids.
	Hints bool `json:"hints,omitempty"`
	// Daily is the date of the daily deals that are played here.
	Daily string `json:"daily,omitempty"`
	// Tournament is set at a tournament's table.
	Tournament *Slot `json:"tournament,omitempty"`
	// Public is there at a table for strangers.
	Public *Public `json:"public,omitempty"`
	// Practice marks a deal in which a card has been taken back, and TakenBack that none has been played since.
	Practice  bool `json:"practice,omitempty"`
	TakenBack bool `json:"taken_back,omitempty"`
	// MayTakeBack says that the seat may take back its last card.
	MayTakeBack bool `json:"may_take_back,omitempty"`
	// Record is the finished deal as text.
	Record string `json:"record,omitempty"`
	// Now is the server's time. It is there only beside a deadline, so that other views of one seq are equal.
	Now Millis `json:"now,omitempty"`
	// Display comes last, so that the server can append its setting's text.
	Display Display `json:"display"`
}

// State is the engine's, with one more phase: "waiting", until play starts.
type State struct {
	game.State
	Phase string `json:"phase"`
}

// Status is where the viewer stands at the table.
type Status string

// The statuses. Asking and Refused are those of a claim. One who sits a deal out is Seated, and has no seat.
const (
	Seated   Status = "seated"
	Queued   Status = "queued"
	Watching Status = "watching"
	Asking   Status = "asking"
	Refused  Status = "refused"
)

// You is the viewer.
type You struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	Host   bool   `json:"host,omitempty"`
	// Freed tells that the host has taken his seat away, or a public table because he was absent.
	Freed bool `json:"freed,omitempty"`
	// WantsChair tells that he is asking, or was refused, a chair and not a column.
	WantsChair bool `json:"wants_chair,omitempty"`
	// Screen is the page that he used last. Any other must not answer for him unasked.
	Screen string `json:"screen,omitempty"`
}

// Evening is what goes on around the deal.
type Evening struct {
	// Number counts from 1.
	Number    int `json:"number"`
	FirstDeal int `json:"first_deal"`
	// LastDeal is set once the last round is called.
	LastDeal int  `json:"last_deal,omitempty"`
	Ended    bool `json:"ended,omitempty"`
	// Clock is the time for a move in seconds.
	Clock int `json:"clock,omitempty"`
	// Hints are allowed among friends.
	Hints bool `json:"hints,omitempty"`
	// Queue names the late friends, who sit down at the next deal.
	Queue []string `json:"queue,omitempty"`
	// HasRoom tells that one more person could get a seat, if need be by beginning the next evening.
	HasRoom bool `json:"has_room"`
	// MayAskForChair tells that there is no room, but the host could make some.
	MayAskForChair bool `json:"may_ask_for_chair,omitempty"`
	// Bocks holds, for each round of Bock, the games that it still doubles.
	Bocks []int `json:"bocks,omitempty"`
	// Columns are the round's people. They are offered to a viewer who is none of them.
	Columns []Column `json:"columns,omitempty"`
	// Claims wait for the viewer's consent.
	Claims []ClaimShown `json:"claims,omitempty"`
	// Talk holds the latest remarks, the oldest first.
	Talk []RemarkShown `json:"talk,omitempty"`
}

// Column is a person of the round.
type Column struct {
	Name string `json:"name"`
	// Seated tells that claiming it takes the consent of someone at the table.
	Seated bool `json:"seated,omitempty"`
}

// ClaimShown says that somebody wants the seat and the column of that name, or else a Chair.
type ClaimShown struct {
	ID    int    `json:"id"`
	Name  string `json:"name"`
	Chair bool   `json:"chair,omitempty"`
}

// RemarkShown is a remark with its speaker. Seq identifies it.
type RemarkShown struct {
	Remark
	Seq  int    `json:"seq"`
	Name string `json:"name"`
	At   Millis `json:"at"`
}

// Settlement is how an evening ended.
type Settlement struct {
	ledger.Settlement
	// Evening is its number at this table.
	Evening int `json:"evening"`
	// Lapsed tells that nobody here ended it, and Unfinished that its last deal does not count.
	Lapsed     bool `json:"lapsed,omitempty"`
	Unfinished bool `json:"unfinished,omitempty"`
}

// Plate is a name plate.
type Plate struct {
	Name string `json:"name"`
	// Chair is the place at the table, clockwise from 0. Unlike the seat it stays from deal to deal, until a chair is added or taken away.
	Chair int       `json:"chair"`
	Bot   bot.Level `json:"bot,omitempty"`
	// PlayedAs is the lower level at which a bot has had to move in this deal, because the server was busy.
	PlayedAs bot.Level `json:"played_as,omitempty"`
	// Total is for the evening's deals at this table, with this one once it is over.
	Total int `json:"total"`
	// Ready tells that he has asked for the next deal.
	Ready bool `json:"ready,omitempty"`
	Empty bool `json:"empty,omitempty"`
	Host  bool `json:"host,omitempty"`
	// Away is set for a person who is not there. For stand_in and left, a bot is playing the seat.
	Away Away `json:"away,omitempty"`
	// Deadline is when a bot moves for this seat, by the grace period or the move clock.
	Deadline Millis `json:"deadline,omitempty"`
}

// View returns what the holder of the credentials may know.
func (t *Table) View(who ledger.Credentials, env Env) *View {
	s, member, host, seat := &t.sitting, t.Member(who), t.host(), game.NoSeat
	v := &View{Seq: t.seq, Deal: s.Deal, You: t.showYou(who, member, host), Evening: t.showEvening(member, env.Now), Settlement: t.showSettlement(member)}
	if v.You != nil && v.You.Status == Seated {
		seat = t.seatOf(member)
	}
	if seat != game.NoSeat {
		v.Seat, v.Hints, v.MayTakeBack = &seat, t.allowsHints(), t.mayTakeBack(seat)
	}
	v.Practice, v.TakenBack = t.practice(), t.TakenBack == t.Asked && t.practice()
	if v.Tournament = t.Tournament(); s.Daily != nil {
		v.Daily = s.Daily.Date
	}
	if t.IsPublic() {
		t.showPublic(v, member, env.Now)
	}
	t.showPlates(v, host, env)
	t.showDeal(v, seat)
	return v
}

func (t *Table) showYou(who ledger.Credentials, member, host ledger.ID) *You {
	claim := t.claimBy(who)
	switch {
	case t.takesPart(member):
		you := &You{Name: t.ledger.Label(member), Status: Seated, Host: member == host, Screen: t.presence(member).Screen}
		if slices.Contains(t.sitting.Queue, member) {
			you.Status = Queued
		}
		return you
	case claim != nil && claim.Refused:
		return &You{Name: t.nameIn(claim), Status: Refused, WantsChair: claim.Chair}
	case claim != nil:
		return &You{Name: t.nameIn(claim), Status: Asking, WantsChair: claim.Chair}
	case member != ledger.Nobody:
		return &You{Name: t.ledger.Label(member), Status: Watching, Freed: slices.Contains(t.sitting.Freed, member)}
	}
	return nil
}

func (t *Table) showEvening(member ledger.ID, now Millis) Evening {
	s, label := &t.sitting, t.ledger.Label
	e := Evening{
		Number: s.PastEvenings + 1, FirstDeal: s.PastDeals + 1, LastDeal: s.LastDeal, Ended: t.Ended(),
		Clock: s.Clock, Hints: s.Hints, HasRoom: t.offersSeat(now), Bocks: t.ledger.Bocks(s.Evening),
	}
	e.MayAskForChair = !e.HasRoom && t.mayGrow()
	for _, queued := range s.Queue {
		e.Queue = append(e.Queue, label(queued))
	}
	for _, said := range t.talk[max(len(t.talk)-keptRemarks, 0):] {
		e.Talk = append(e.Talk, RemarkShown{said.Remark, said.Seq, label(said.Member), said.At})
	}
	for _, claim := range s.Claims {
		if !claim.Refused && t.takesPart(member) && (!claim.Chair || member == t.host()) {
			e.Claims = append(e.Claims, ClaimShown{claim.ID, t.nameIn(&claim), claim.Chair})
		}
	}
	if member != ledger.Nobody || t.fixed() {
		return e
	}
	for _, column := range t.ledger.People() {
		if name := label(column); name != "" && !t.ledger.Members()[column].Anonymous {
			e.Columns = append(e.Columns, Column{name, t.Holds(column, now)})
		}
	}
	return e
}

func (t *Table) showSettlement(member ledger.ID) *Settlement {
	switch s := &t.sitting; {
	case t.drawn():
	case t.Ended():
		return &Settlement{Settlement: t.ledger.Settle(s.Evening), Evening: s.PastEvenings + 1, Lapsed: s.Lapsed}
	case slices.Contains(s.Previous.Unseen, member):
		return &Settlement{t.ledger.Settle(s.Previous.Evening), s.PastEvenings, s.Previous.Lapsed, s.Previous.Unfinished}
	}
	return nil
}

func (t *Table) plateAt(chair int, host ledger.ID) Plate {
	member := t.sitting.Chairs[chair]
	if member == ledger.Nobody {
		return Plate{Chair: chair, Empty: true}
	}
	plate := Plate{Chair: chair, Name: t.ledger.Label(member), Bot: t.levelOf(member), Total: t.Total(member), Host: member == host}
	if p := t.presence(member); p != nil {
		plate.Away = p.Away
	}
	return plate
}

func (t *Table) showPlates(v *View, host ledger.ID, env Env) {
	for _, chair := range t.chairsOut(t.dealer()) {
		v.Out = append(v.Out, t.plateAt(chair, host))
	}
	for seat := range v.Players {
		plate, p := &v.Players[seat], t.presence(t.at(seat))
		*plate = t.plateAt(t.chairOf(seat), host)
		if plate.PlayedAs, plate.Ready = t.PlayedAs[seat], t.Ready[seat]; p == nil || t.rests() {
			continue
		}
		plate.Deadline = t.graceEnds(*p, env.Grace)
		// Who has yet to answer a question put to all is nobody else's business.
		if !t.game.Phase().AsksAll() || v.Seat != nil && *v.Seat == seat {
			plate.Deadline = Earliest(plate.Deadline, t.clockEnds(seat, env.Now))
		}
		if plate.Deadline != 0 {
			v.Now = env.Now
		}
	}
}

// showDeal takes all that concerns the cards from the seat's [game.View], until the deal has ended. It needs the plates.
func (t *Table) showDeal(v *View, seat int) {
	g := t.facing(seat)
	seen := g.View(seat)
	v.Game, v.Display, v.State = seen.Record(), displayOf(&seen), State{seen.State(), g.Phase().String()}
	if v.Display.Claim = t.LaidDown; v.Hints {
		v.Display.Voids = voidsOf(&seen)
	}
	if g.Phase() == game.PhaseOver {
		v.Game = g.Record()
	}
	v.Game.Names = []string{v.Players[0].Name, v.Players[1].Name, v.Players[2].Name, v.Players[3].Name}
	if g.Phase() == game.PhaseOver {
		// A record leaves it to the hands to tell which trump was given, and a page knows no rules.
		if v.Game.Contract != nil {
			v.Game.Contract.Given, _ = g.Exchanged()
		}
		v.Record = recordText(&g, v.Game)
	}
	if result, ok := g.Result(); ok {
		v.State.Result = new(result)
	}
	if v.Fair = t.fair; t.fair != nil && !g.Phase().Ended() {
		v.Fair = &Fairness{Hash: t.fair.Hash}
	}
	switch {
	case !t.started():
		v.State = State{Phase: "waiting"}
	case g.Phase().AsksAll() && !t.awaits(seat):
		v.State.Turn, v.State.Calls = nil, nil
	}
}

type recordKey struct {
	game  game.Game
	names [4]string
}

var recordTexts, _ = lru.New[recordKey, string](256) // fails only for a size below 1

// recordText formats a finished game's record once for all who see it.
func recordText(g *game.Game, r game.Record) string {
	key := recordKey{*g, [4]string(r.Names)}
	text, known := recordTexts.Get(key)
	if !known {
		text = record.Format(r)
		recordTexts.Add(key, text)
	}
	return text
}
