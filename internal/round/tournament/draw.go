package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

const tableSize, largestTable = 4, 7

// Seating is the start numbers at each table of one round.
type Seating [][]int

// Sizes returns the tables for a field of at least four: as many as it can fill, with the larger ones last.
func Sizes(entrants int) []int {
	sizes := slices.Repeat([]int{tableSize}, entrants/tableSize)
	for i := range entrants % tableSize {
		sizes[len(sizes)-1-i%len(sizes)]++
	}
	return sizes
}

func pairsOf(s Seating, visit func(a, b int)) {
	for _, table := range s {
		for i, a := range table {
			for _, b := range table[:i] {
				visit(min(a, b), max(a, b))
			}
		}
	}
}

// Repeats returns the pairs in a seating who have met in an earlier one.
func Repeats(s Seating, earlier []Seating) (pairs [][2]int) {
	met := map[[2]int]bool{}
	for _, e := range earlier {
		pairsOf(e, func(a, b int) { met[[2]int{a, b}] = true })
	}
	pairsOf(s, func(a, b int) {
		if met[[2]int{a, b}] {
			pairs = append(pairs, [2]int{a, b})
		}
	})
	return pairs
}

// Draw seats a field of at least four for the next round, and for as many of the rounds ahead as it can without a repeated meeting.
// It looks ahead because a round without repeats can rule out the next one: sixteen can play five rounds, but not after any three.
// If even the next round must have repeats, it has the fewest found. Second to that, the larger tables go round evenly.
func Draw(field []int, earlier []Seating, ahead int, rng *rand.Rand) []Seating {
	s := newSearch(field, earlier, rng)
	var plan [][]int
	for range ahead {
		s.addRound()
		found, repeats := s.run()
		if repeats == 0 || plan == nil {
			plan = found
		}
		if repeats > 0 {
			break
		}
	}
	seatings := make([]Seating, len(plan))
	for i, seats := range plan {
		for table := range s.tables() {
			var numbers []int
			for _, player := range seats[s.first[table]:s.first[table+1]] {
				numbers = append(numbers, field[player])
			}
			seatings[i] = append(seatings[i], numbers)
		}
	}
	return seatings
}

const (
	// maxTrials bounds a search by the swaps that it weighs, so that a seed gives one draw on any machine.
	maxTrials = 12_000_000
	// maxCandidates of the troubled seats are tried in one step.
	maxCandidates = 24
	// patience is the steps without progress after which the search is shaken.
	patience = 400
	// polish is the steps that are spent on the larger tables alone, and settle those on one round that must have repeats.
	polish, settle = 600, 1000
	// repeatWeight is what a repeated meeting costs against one turn too many at a larger table.
	repeatWeight = 3
)

// search is a tabu search for the social golfer problem: it swaps two players within a round, one of whom is in trouble.
// Players are indices into the field.
type search struct {
	rng *rand.Rand
	// tableOf is by seat, and first has each table's first seat and then the number of seats.
	tableOf, first []int
	// rounds hold the player on each seat, and tabu the step until which a player stays where he is.
	rounds, tabu [][]int
	// met counts each pair's meetings, and turns each player's rounds at a larger table. Both include the earlier rounds.
	met   [][]int8
	turns []int
	// repeats counts each meeting once for each earlier one of its pair. unevenness is 0 where the turns are as even as can be.
	repeats, unevenness int
	step                int
}

type seatAt struct{ round, seat int }

func newSearch(field []int, earlier []Seating, rng *rand.Rand) *search {
	s := &search{rng: rng, first: []int{0}, turns: make([]int, len(field))}
	for table, size := range Sizes(len(field)) {
		s.tableOf = append(s.tableOf, slices.Repeat([]int{table}, size)...)
		s.first = append(s.first, len(s.tableOf))
	}
	index := map[int]int{}
	for player, number := range field {
		index[number], s.met = player, append(s.met, make([]int8, len(field)))
	}
	for _, seating := range earlier {
		pairsOf(seating, func(a, b int) {
			i, stays := index[a]
			if j, too := index[b]; stays && too {
				s.met[i][j]++
				s.met[j][i]++
			}
		})
		for _, table := range seating {
			for _, number := range table {
				if player, stays := index[number]; stays && len(table) > tableSize {
					s.turns[player]++
				}
			}
		}
	}
	return s
}

func (s *search) tables() int { return len(s.first) - 1 }

func (s *search) large(seat int) bool {
	return s.first[s.tableOf[seat]+1]-s.first[s.tableOf[seat]] > tableSize
}

func (s *search) tableAt(at seatAt) []int {
	table := s.tableOf[at.seat]
	return s.rounds[at.round][s.first[table]:s.first[table+1]]
}

// addRound seats by chance, with those at the larger tables who have been there least.
func (s *search) addRound() {
	seats := s.rng.Perm(len(s.turns))
	slices.SortStableFunc(seats, func(a, b int) int { return s.turns[b] - s.turns[a] })
	small := 0
	for small < len(seats) && !s.large(small) {
		small++
	}
	for _, part := range [][]int{seats[:small], seats[small:]} {
		s.rng.Shuffle(len(part), func(i, j int) { part[i], part[j] = part[j], part[i] })
	}
	s.rounds, s.tabu = append(s.rounds, seats), append(s.tabu, make([]int, len(seats)))
	for seat, a := range seats {
		for _, b := range seats[s.first[s.tableOf[seat]]:seat] {
			s.repeats += int(s.met[a][b])
			s.met[a][b]++
			s.met[b][a]++
		}
		if s.large(seat) {
			s.turns[a]++
		}
	}
}

// run returns the best rounds that it has seen, and their repeats.
func (s *search) run() (best [][]int, repeats int) {
	unevenness, mostTurns, progress, stirred := 0, 0, s.step, s.step
	for trials := 0; ; s.step++ {
		if best == nil || cmp.Or(s.repeats-repeats, s.unevenness-unevenness, slices.Max(s.turns)-mostTurns) < 0 {
			best, repeats, unevenness, mostTurns, progress, stirred = nil, s.repeats, s.unevenness, slices.Max(s.turns), s.step, s.step
			for _, seats := range s.rounds {
				best = append(best, slices.Clone(seats))
			}
		}
		troubled, idle := s.troubled(), s.step-progress
		if len(troubled) == 0 || s.tables() == 1 || trials > maxTrials || repeats == 0 && (unevenness <= 0 || idle > polish) || len(s.rounds) == 1 && idle > settle {
			return best, repeats
		}
		if s.step-stirred > patience {
			s.shake()
			stirred = s.step
			continue
		}
		s.rng.Shuffle(len(troubled), func(i, j int) { troubled[i], troubled[j] = troubled[j], troubled[i] })
		troubled = troubled[:min(len(troubled), maxCandidates)]
		s.improve(troubled, repeats)
		trials += (len(troubled) + len(s.rounds)) * len(s.turns)
	}
}

// troubled returns the seats of those who meet somebody again, or sit at a larger table out of turn.
func (s *search) troubled() (seats []seatAt) {
	fewest := slices.Min(s.turns)
	for round, players := range s.rounds {
		for seat, a := range players {
			at := seatAt{round, seat}
			if s.large(seat) && s.turns[a] > fewest+1 || slices.ContainsFunc(s.tableAt(at), func(b int) bool { return s.met[a][b] > 1 }) {
				seats = append(seats, at)
			}
		}
	}
	return seats
}

// improve makes the best swap that is not tabu, even if it makes things worse. One that beats the record of repeats is never tabu.
func (s *search) improve(troubled []seatAt, record int) {
	var from seatAt
	to, lowest, ties := 0, 0, 0
	for _, at := range troubled {
		players, tabu := s.rounds[at.round], s.tabu[at.round]
		for other := range players {
			if s.tableOf[other] == s.tableOf[at.seat] {
				continue
			}
			repeats, unevenness := s.effect(at, other)
			if max(tabu[players[at.seat]], tabu[players[other]]) > s.step && s.repeats+repeats >= record {
				continue
			}
			cost := repeatWeight*repeats + unevenness
			if ties == 0 || cost < lowest {
				lowest, ties = cost, 0
			}
			if cost == lowest {
				if ties++; s.rng.IntN(ties) == 0 {
					from, to = at, other
				}
			}
		}
	}
	if ties > 0 {
		s.swap(from, to)
		s.tabu[from.round][s.rounds[from.round][to]] = s.step + 2 + s.rng.IntN(4)
	}
}

func (s *search) shake() {
	for range 2 * len(s.rounds) {
		at, other := seatAt{s.rng.IntN(len(s.rounds)), s.rng.IntN(len(s.turns))}, s.rng.IntN(len(s.turns))
		if s.tableOf[at.seat] != s.tableOf[other] {
			s.swap(at, other)
		}
	}
}

// effect returns what a swap between two tables would add.
func (s *search) effect(at seatAt, other int) (repeats, unevenness int) {
	a, b := s.rounds[at.round][at.seat], s.rounds[at.round][other]
	metA, metB := s.met[a], s.met[b]
	for _, x := range s.tableAt(at) {
		if x != a {
			repeats += int(metB[x]-metA[x]) + 1
		}
	}
	for _, x := range s.tableAt(seatAt{at.round, other}) {
		if x != b {
			repeats += int(metA[x]-metB[x]) + 1
		}
	}
	if large := s.large(at.seat); large && !s.large(other) {
		unevenness = s.turns[b] - s.turns[a] + 1
	} else if !large && s.large(other) {
		unevenness = s.turns[a] - s.turns[b] + 1
	}
	return repeats, unevenness
}

func (s *search) swap(at seatAt, other int) {
	repeats, unevenness := s.effect(at, other)
	s.repeats, s.unevenness = s.repeats+repeats, s.unevenness+unevenness
	there, players := seatAt{at.round, other}, s.rounds[at.round]
	s.count(at, -1)
	s.count(there, -1)
	players[at.seat], players[other] = players[other], players[at.seat]
	s.count(at, 1)
	s.count(there, 1)
}

// count adds or takes away the meetings and the turn of the player on a seat.
func (s *search) count(at seatAt, sign int8) {
	a := s.rounds[at.round][at.seat]
	for _, b := range s.tableAt(at) {
		if b != a {
			s.met[a][b] += sign
			s.met[b][a] += sign
		}
	}
	if s.large(at.seat) {
		s.turns[a] += int(sign)
	}
}
