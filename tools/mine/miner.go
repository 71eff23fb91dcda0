package main

import (
	"cmp"
	"context"
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/coach"
	"schafkopf/internal/coach/puzzle"
	"schafkopf/internal/coach/review"
)

// screens weed out positions cheaply: the answer must be ahead by the margin and z standard errors.
var screens = []struct {
	deals int
	z     float64
}{{8, -0.3}, {32, 0.3}, {120, 1}}

const (
	// confirmation is the number of deals that decide. No screen saw them, so no puzzle owes its place to lucky samples.
	confirmation = 1200
	// bidScreen is how many more deals a bid is screened in: they are cheaper, and differ more.
	bidScreen = 3
	// mostBids fit on a phone, and a bid that the network puts further ahead than plainBid asks nothing of a player.
	mostBids, plainBid = 4, 1.5 * policy.Stake
	// Deals are slow to try with more cards in hand than shortHand. There only what the network favours by clearLead is tried.
	shortHand, clearLead = 5, 0.35 * policy.Stake
	// clearGain is less than Schneider pays, and more than mere card points do.
	clearGain = 0.15 * policy.Stake
)

type kind struct {
	theme      coach.Theme
	difficulty review.Difficulty
}

type miner struct {
	judge   policy.Judge
	found   []puzzle.Entry
	hard    int
	ofKinds map[kind]int
}

func newMiner() *miner {
	return &miner{judge: policy.Judge{Nets: policy.Trained()}, ofKinds: map[kind]int{}}
}

func (m *miner) add(e puzzle.Entry) {
	m.found = append(m.found, e)
	m.ofKinds[kind{e.Theme, e.Difficulty}]++
	if e.Difficulty == review.Hard {
		m.hard++
	}
}

func (m *miner) wants(theme coach.Theme, difficulty review.Difficulty) bool {
	if difficulty == review.Hard {
		return m.ofKinds[kind{theme, difficulty}] < 2**most
	}
	return m.ofKinds[kind{theme, difficulty}] < *most && len(m.found)-m.hard < *count-*hard
}

// stillHolds solves a puzzle again, and brings it up to date. Keeping it spares players the loss of what they have solved.
func stillHolds(ctx context.Context, e *puzzle.Entry) (bool, error) {
	again, err := review.Solve(ctx, new(e.Game.View(e.Game.Turn())), review.Settings{Samples: confirmation, Seed: 1})
	if again == nil || !isAnswer(again, game.SetOf(e.Choices[0].Cards...), e.Choices[0].Contract) {
		return false, err
	}
	e.Solution = *again
	return true, nil
}

func isAnswer(s *review.Solution, cards game.Cards, contract game.Contract) bool {
	return game.SetOf(s.Choices[0].Cards...) == cards && s.Choices[0].Contract == contract
}

// search takes at most one puzzle from a deal, since a second would show cards of the first.
func (m *miner) search(ctx context.Context, deal uint64) error {
	for g := puzzle.Deal(deal); !g.Phase().Ended(); {
		v := g.View(g.Turn())
		solution, err := m.examine(ctx, &g, deal)
		if solution != nil {
			m.add(puzzle.Entry{Deal: deal, Game: g, Solution: *solution})
		}
		if solution != nil || err != nil || v.Hand().Len() < 3 {
			return err
		}
		move, err := m.move(ctx, &v)
		if err != nil {
			return err
		}
		if err := g.Apply(move); err != nil {
			return err
		}
	}
	return nil
}

// move is the club bot's, except that no ending is counted out, which would take most of the time.
func (m *miner) move(ctx context.Context, v *game.View) (game.Move, error) {
	if v.Phase() != game.PhasePlay {
		return bot.Bot{Level: bot.Club}.Move(ctx, v)
	}
	expected := heuristic.Expected(v)
	options := slices.DeleteFunc(m.judge.Options(v), func(o policy.Option) bool { return o.Cards&expected == 0 })
	return expert.MoveOf(v, policy.Best(options)), nil
}

// gains reports whether a card does better than the favourite as the cards lie. That one deal costs
// no sampling, and it rules out most of the positions in which the networks are right.
func (m *miner) gains(g *game.Game, card, favourite policy.Option) bool {
	with, err := m.judge.PlayOut(*g, card)
	without, errWithout := m.judge.PlayOut(*g, favourite)
	return err == nil && errWithout == nil && with-without > clearGain
}

// candidates returns the options that would make a puzzle of a kind that is wanted. The options come with the networks' favourite first.
func (m *miner) candidates(g *game.Game, v *game.View, options []policy.Option) (wanted []int) {
	lead, bids := options[0].Value-options[1].Value, v.Phase() == game.PhaseAuction
	if bids && (len(options) > mostBids || lead > plainBid) || !bids && v.Cards().Len() < 3 {
		return nil
	}
	for i := range options {
		if v.Hand().Len() > shortHand && (i > 0 || lead < clearLead) {
			break
		}
		if i > 0 && !m.gains(g, options[i], options[0]) {
			continue
		}
		s := review.Pose(v, &options[i], slices.Delete(slices.Clone(options), i, i+1))
		if s != nil && (m.wants(s.Theme, s.Difficulty) || v.Hand().Len() <= shortHand && m.wants(coach.Schneider, s.Difficulty)) {
			wanted = append(wanted, i)
		}
	}
	return wanted
}

func (m *miner) examine(ctx context.Context, g *game.Game, deal uint64) (*review.Solution, error) {
	v := new(g.View(g.Turn()))
	options := slices.Clone(m.judge.Options(v))
	if len(options) < 2 || v.Phase() == game.PhaseDeclare {
		return nil, nil
	}
	slices.SortStableFunc(options, func(a, b policy.Option) int { return cmp.Compare(b.Value, a.Value) })
	wanted := m.candidates(g, v, options)
	if len(wanted) == 0 {
		return nil, nil
	}
	seed := deal << 8
	for _, screen := range screens {
		seed++
		inquiry := expert.Inquiry{Options: options, Deals: screen.deals, Seed: seed}
		if v.Phase() == game.PhaseAuction {
			inquiry.Deals *= bidScreen
		}
		appraisals, err := expert.Appraise(ctx, v, inquiry)
		if err != nil {
			return nil, err
		}
		best := slices.IndexFunc(appraisals, func(a expert.Appraisal) bool { return a.CostNoise == 0 })
		others := slices.Delete(appraisals, best, best+1)
		if !slices.Contains(wanted, best) || slices.ContainsFunc(others, func(a expert.Appraisal) bool { return !review.ClearlyBehind(v, &a, screen.z) }) {
			return nil, nil
		}
		if wanted = []int{best}; screen.z > 0 && !m.wantsAsItLooks(v, options, best, others) {
			return nil, nil
		}
	}
	s, err := review.Solve(ctx, v, review.Settings{Samples: confirmation, Seed: seed + 1})
	if answer := options[wanted[0]]; s == nil || !isAnswer(s, answer.Cards, answer.Contract) || !m.wants(s.Theme, s.Difficulty) {
		return nil, err
	}
	return s, nil
}

// wantsAsItLooks spares the confirmation of a card that was a candidate only in the hope that Schneider is at stake, or only if it is not.
func (m *miner) wantsAsItLooks(v *game.View, options []policy.Option, best int, others []expert.Appraisal) bool {
	s := review.Pose(v, &options[best], slices.Delete(slices.Clone(options), best, best+1))
	next := slices.MinFunc(others, func(a, b expert.Appraisal) int { return cmp.Compare(a.Cost, b.Cost) })
	if review.ForSchneider(v, &next) {
		s.Theme = coach.Schneider
	}
	return m.wants(s.Theme, s.Difficulty)
}
