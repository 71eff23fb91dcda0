package coach

import "schafkopf/game"

// layouts are the ways in which the unseen cards may lie.
type layouts struct {
	unseen game.Cards
	may    [4]game.Cards
	room   [4]int
}

func layoutsOf(v *game.View) layouts {
	l := layouts{unseen: v.Unseen()}
	contract, _ := v.Contract()
	called, calls := contract.Called()
	given, returned := v.Exchanged()
	for seat, side := range v.Sides() {
		if seat == v.Seat() {
			continue
		}
		l.may[seat], l.room[seat] = l.unseen&^v.Void(seat), v.Rules().Deck().Len()/4-v.Played(seat).Len()
		if calls && (seat == contract.Declarer || side == game.SideDefending) {
			l.may[seat] &^= called.Set()
		}
		if seat != contract.Partner {
			l.may[seat] &^= given
		}
		if seat != contract.Declarer {
			l.may[seat] &^= returned
		}
	}
	return l
}

// allow reports whether a seat may hold some cards and lack others. By Hall's theorem
// it may, unless some seats have too little room for the cards that only they can hold.
func (l layouts) allow(seat int, holds, lacks game.Cards) bool {
	for other := range l.may {
		if other == seat {
			l.may[other] &^= lacks
		} else {
			l.may[other] &^= holds
		}
	}
	for seats := range 1 << 4 {
		confined, room := l.unseen, 0
		for s := range l.may {
			if seats>>s&1 == 1 {
				room += l.room[s]
			} else {
				confined &^= l.may[s]
			}
		}
		if confined.Len() > room {
			return false
		}
	}
	return true
}
