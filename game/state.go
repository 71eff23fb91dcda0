package game

// State is where a deal stands, in the form of the engine protocol.
type State struct {
	Phase Phase `json:"phase"`
	// Turn is nil when the deal has ended.
	Turn      *int       `json:"turn,omitempty"`
	Calls     []Call     `json:"calls,omitempty"`
	Contracts []Contract `json:"contracts,omitempty"`
	Cards     []Card     `json:"cards,omitempty"`
	Tricks    []Trick    `json:"tricks,omitzero"`
	Result    *Result    `json:"result,omitempty"`
}

// State returns the state with the options of the seat on turn, and the result once there is one.
func (g *Game) State() State {
	v := g.View(g.turn)
	s := v.State()
	if result, ok := g.Result(); ok {
		s.Result = &result
	}
	return s
}

// State returns the state with the seat's options when it is on turn. It has
// no result, which can depend on other hands.
func (v *View) State() State {
	s := State{Phase: v.phase, Calls: v.Calls(), Cards: v.order.Sort(v.Cards())}
	if v.turn != NoSeat {
		s.Turn = new(v.turn)
	}
	if v.phase == PhaseDeclare {
		s.Contracts = v.Contracts()
	}
	if v.kind != nil && (v.kind.sides != withAcceptingPartner || v.exchangeMade()) {
		s.Tricks = v.Tricks()
	}
	return s
}
