package table

import (
	"cmp"
	"math"
	"slices"

	"schafkopf/internal/round/ledger"
)

const minChairs, maxChairs = 4, 7

// wholePause is one deal sat out, in parts that five, six and seven can share.
const wholePause = 5 * 6 * 7

// size is how many people may sit.
func (t *Table) size() int { return cmp.Or(t.sitting.Size, minChairs) }

func emptyChairs(n int) []ledger.ID { return slices.Repeat([]ledger.ID{ledger.Nobody}, n) }

// dealer returns a chair. The last one deals first, and the deal moves one chair on each time.
func (t *Table) dealer() int {
	s := &t.sitting
	return (max(s.Deal-s.PastDeals, 1) - 2 + s.Shift + len(s.Chairs)) % len(s.Chairs)
}

// chairOf maps a seat to its chair: clockwise from the dealer's left, past those who sit out.
func (t *Table) chairOf(seat int) int {
	n, place := len(t.sitting.Chairs), seat+1
	for _, pause := range ledger.Pauses(n) {
		if pause > 0 && pause <= place {
			place++
		}
	}
	return (t.dealer() + place) % n
}

// chairsOut returns those that sit out when that one deals.
func (t *Table) chairsOut(dealer int) (chairs []int) {
	n := len(t.sitting.Chairs)
	for _, place := range ledger.Pauses(n) {
		chairs = append(chairs, (dealer+place)%n)
	}
	return chairs
}

func (t *Table) playing() [4]ledger.ID { return [4]ledger.ID{t.at(0), t.at(1), t.at(2), t.at(3)} }

func (t *Table) sittingOut() (out []ledger.ID) {
	for _, chair := range t.chairsOut(t.dealer()) {
		out = append(out, t.sitting.Chairs[chair])
	}
	return out
}

func (t *Table) sitsOut(member ledger.ID) bool {
	return t.started() && slices.Contains(t.sittingOut(), member)
}

// passDeal seats those who have come, clears the chairs of those who have gone, and moves the deal on.
func (t *Table) passDeal() error {
	s, first := &t.sitting, !t.started()
	waited, before := t.sittingOut(), slices.Clone(s.Chairs)
	dealer := t.resize((t.dealer() + 1) % len(s.Chairs))
	if err := t.seatBots(0); err != nil {
		return err
	}
	if first {
		dealer = len(s.Chairs) - 1
	} else if !slices.Equal(before, s.Chairs) {
		dealer = t.fairDealer(dealer, before, waited)
	}
	if len(before) != len(s.Chairs) {
		s.Renumbered = t.seq + 1
	}
	// Nobody has waited for one who sat out, so his grace period begins only now.
	for _, member := range waited {
		if p := t.presence(member); p != nil && p.Away == Offline {
			p.Since = t.env.Now
		}
	}
	s.Deal++
	s.Shift = (s.Shift + dealer - t.dealer() + len(s.Chairs)) % len(s.Chairs)
	t.countPauses()
	return nil
}

// resize leaves a chair for everyone and at least four, and returns where the dealer's has come to be.
// New chairs stand at his left, so that a newcomer plays at once.
func (t *Table) resize(dealer int) int {
	s := &t.sitting
	t.changeChairs()
	s.Chairs, s.Queue = slices.Insert(s.Chairs, dealer+1, s.Queue...), nil
	for chair := len(s.Chairs) - 1; chair >= 0 && len(s.Chairs) > minChairs; chair-- {
		if s.Chairs[chair] != ledger.Nobody {
			continue
		}
		if s.Chairs = slices.Delete(s.Chairs, chair, chair+1); chair < dealer {
			dealer--
		}
	}
	return dealer % len(s.Chairs)
}

// fairDealer starts the rotation anew, when people have come or gone. It returns the next chair in turn of those
// whose deal rests who most owe a pause. Having just waited counts as a pause more, and a newcomer plays if he can.
func (t *Table) fairDealer(due int, before, waited []ledger.ID) (best int) {
	chairs, most := t.sitting.Chairs, math.MinInt
	for i := range chairs {
		dealer, owed := (due+i)%len(chairs), 0
		for _, chair := range t.chairsOut(dealer) {
			if p := t.presence(chairs[chair]); p != nil {
				owed += p.Owed
			}
			if slices.Contains(waited, chairs[chair]) {
				owed -= wholePause
			} else if !slices.Contains(before, chairs[chair]) {
				owed -= 100 * wholePause
			}
		}
		if owed > most {
			best, most = dealer, owed
		}
	}
	return best
}

// countPauses enters the new deal in what each owes.
func (t *Table) countPauses() {
	out := t.sittingOut()
	for i := range t.sitting.Presences {
		p := &t.sitting.Presences[i]
		if p.Owed += wholePause * len(out) / len(t.sitting.Chairs); slices.Contains(out, p.Member) {
			p.Owed -= wholePause
		}
	}
}
