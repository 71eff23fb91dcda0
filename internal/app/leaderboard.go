package app

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"slices"
	"time"

	"schafkopf/internal/coach/progress"
	"schafkopf/internal/fault"
)

const (
	leaderboardLog = "public-leaderboard"
	maxContenders  = 2000
	shownPlaces    = 50
	// dealsPerTurn of one contender are graded before the next has his turn.
	dealsPerTurn = 5
)

// Standing is what a contender's latest deals at open tables come to. Amounts are standard money for each deal.
type Standing struct {
	Name string `json:"name"`
	// Deals are those that he played to the end himself, and Lost is the coach's rating by them.
	Deals int               `json:"deals"`
	Lost  progress.Estimate `json:"lost"`
	// Forfeits are the deals in which a bot moved for him, and Penalty is what they add to the mean for his place.
	Forfeits int     `json:"forfeits,omitempty"`
	Penalty  float64 `json:"penalty,omitempty"`
}

func (s *Standing) score() float64 { return math.Round(100 * (s.Lost.Mean + s.Penalty)) }

// contender is a player who has opted in. Its JSON is a stored format.
type contender struct {
	Standing
	Player string `json:"player"`
	// UpTo is the id of the latest deal in his standing.
	UpTo string `json:"up_to,omitempty"`
}

// contenders are the leaderboard's register.
type contenders []contender

func (all contenders) index(player string) int {
	return slices.IndexFunc(all, func(e contender) bool { return e.Player == player })
}

// Leaderboard has the best first.
type Leaderboard struct {
	Places []LeaderboardPlace `json:"places"`
	// You is there for a caller who has opted in.
	You *LeaderboardPlace `json:"you,omitempty"`
	// A place takes MinDeals, and goes by the latest Window.
	MinDeals int `json:"min_deals"`
	Window   int `json:"window"`
}

// LeaderboardPlace is a line of the leaderboard. Equals share a place, and it is 0 with too few deals.
type LeaderboardPlace struct {
	Standing
	Place int  `json:"place"`
	Own   bool `json:"own,omitempty"`
}

func (a *App) showLeaderboard(all contenders, player string) Leaderboard {
	board := Leaderboard{Places: []LeaderboardPlace{}, MinDeals: a.Public.MinDeals, Window: progress.Window}
	slices.SortStableFunc(all, func(a, b contender) int { return cmp.Or(cmp.Compare(a.score(), b.score()), b.Deals-a.Deals) })
	for _, e := range all {
		line := LeaderboardPlace{Standing: e.Standing, Own: e.Player == player}
		if n := len(board.Places); e.Deals >= board.MinDeals {
			line.Place = n + 1
			if n > 0 && board.Places[n-1].score() == e.score() {
				line.Place = board.Places[n-1].Place
			}
			board.Places = append(board.Places, line)
		}
		if line.Own {
			board.You = &line
		}
	}
	board.Places = board.Places[:min(len(board.Places), shownPlaces)]
	return board
}

// ViewLeaderboard needs no player.
func (a *App) ViewLeaderboard(ctx context.Context, c Caller, _ Empty) (Leaderboard, error) {
	if a.Public == nil {
		return Leaderboard{}, errNotPublic
	}
	who, err := a.identify(ctx, Caller{Device: c.Device})
	all, failure := readRegister[contenders](ctx, a, leaderboardLog)
	return a.showLeaderboard(all, who.Player), cmp.Or(err, failure)
}

// LeaderboardRequest opts in, or changes the name.
type LeaderboardRequest struct {
	Name string `json:"name"`
}

// JoinLeaderboard counts the caller's earlier deals too, so that he gains nothing by choosing when he is on it.
func (a *App) JoinLeaderboard(ctx context.Context, c Caller, r LeaderboardRequest) (Leaderboard, error) {
	player, name, err := a.admitStranger(ctx, c, r.Name)
	if err != nil {
		return Leaderboard{}, err
	}
	all, err := updateRegister(ctx, a, leaderboardLog, func(all *contenders) (bool, error) {
		if i := all.index(player); i >= 0 {
			(*all)[i].Name = name
			return true, nil
		}
		if len(*all) >= maxContenders {
			// Otherwise players who never play could fill it for good.
			idle := slices.IndexFunc(*all, func(e contender) bool { return e.UpTo == "" })
			if idle < 0 {
				return false, fault.New(fault.Conflict, "leaderboard_full", "the leaderboard takes %d players", maxContenders)
			}
			*all = slices.Delete(*all, idle, idle+1)
		}
		*all = append(*all, contender{Standing: Standing{Name: name}, Player: player})
		return true, nil
	})
	return a.showLeaderboard(all, player), err
}

// LeaveLeaderboard takes the caller's name and figures off it.
func (a *App) LeaveLeaderboard(ctx context.Context, c Caller, _ Empty) (Leaderboard, error) {
	if a.Public == nil {
		return Leaderboard{}, errNotPublic
	}
	who, err := a.player(ctx, c)
	if err == nil {
		err = a.takeOffBoard(ctx, who.Player)
	}
	if err != nil {
		return Leaderboard{}, err
	}
	return a.ViewLeaderboard(ctx, c, Empty{})
}

func (a *App) takeOffBoard(ctx context.Context, players ...string) error {
	_, err := a.dropContenders(ctx, func(e contender) bool { return slices.Contains(players, e.Player) })
	return err
}

func (a *App) dropContenders(ctx context.Context, goes func(contender) bool) (dropped int, err error) {
	_, err = updateRegister(ctx, a, leaderboardLog, func(all *contenders) (bool, error) {
		before := len(*all)
		*all = slices.DeleteFunc(*all, goes)
		dropped = before - len(*all)
		return dropped > 0, nil
	})
	return dropped, err
}

// standingOf returns nil for a player who has not opted in.
func (a *App) standingOf(ctx context.Context, player string) (*Standing, error) {
	all, err := readRegister[contenders](ctx, a, leaderboardLog)
	if i := all.index(player); i >= 0 {
		return &all[i].Standing, err
	}
	return nil, err
}

// rateContenders gives each contender who has new deals one turn, on one node at a time.
func (a *App) rateContenders(ctx context.Context) error {
	all, err := readRegister[contenders](ctx, a, leaderboardLog)
	for i := 0; i < len(all) && err == nil; i++ {
		var latest []DealRecord
		latest, err = a.Store.Deals(ctx, DealQuery{Owner: all[i].Player, Public: true, WithoutGames: true, Limit: 1})
		if len(latest) == 0 || latest[0].ID == all[i].UpTo {
			continue
		}
		if a.Cluster != nil {
			if held, err := a.Cluster.Lease(ctx, leaderboardLog, a.node, 2*a.Public.Rest); !held {
				return err
			}
		}
		err = a.rateContender(ctx, all[i].Player)
	}
	return err
}

// rateContender changes a standing only once all its deals are graded, so that it never rests on a part of them.
func (a *App) rateContender(ctx context.Context, player string) error {
	window := DealQuery{Owner: player, Public: true, Limit: progress.Window}
	deals, err := a.Store.Deals(ctx, window)
	if err != nil || len(deals) == 0 {
		return err
	}
	ungraded := slices.DeleteFunc(slices.Clone(deals), isGraded)
	for i := range min(len(ungraded), dealsPerTurn) {
		if err := a.gradeAtLeisure(ctx, &ungraded[i]); err != nil {
			return err
		}
	}
	if deals, err = a.Store.Deals(ctx, window); err != nil || len(deals) == 0 || len(slices.DeleteFunc(slices.Clone(deals), isGraded)) > 0 {
		return err
	}
	standing, err := standingBy(deals)
	if err != nil {
		return err
	}
	_, err = updateRegister(ctx, a, leaderboardLog, func(all *contenders) (bool, error) {
		i := all.index(player)
		if i >= 0 {
			standing.Name = (*all)[i].Name
			(*all)[i] = contender{standing, player, deals[0].ID}
		}
		return i >= 0, nil
	})
	return err
}

func isGraded(d DealRecord) bool { return len(d.Grades) > 0 }

// gradeAtLeisure rests for as long as it has worked, so the leaderboard takes half a core at most.
func (a *App) gradeAtLeisure(ctx context.Context, d *DealRecord) error {
	begun := time.Now()
	err := a.spare.analyse(ctx, leaderboardLog, func(step stepFunc) error { return step(func() error { return a.gradeGame(ctx, d) }) })
	sleep(ctx, time.Since(begun))
	return err
}

// standingBy rates only the deals that were a player's own. He could shed a bad one by walking away,
// so each of the others costs him what his seat lost in it, and at least a Rufspiel.
func standingBy(deals []DealRecord) (s Standing, _ error) {
	var own []progress.Grades
	for _, d := range deals {
		var g *progress.Grades
		switch err := json.Unmarshal(d.Grades, &g); {
		case err != nil:
			return s, err
		case g == nil:
		case d.Assisted || d.Practice:
			s.Forfeits++
			s.Penalty += max(g.Lost(), progress.StandardPrice) / float64(len(deals))
		default:
			own = append(own, *g)
		}
	}
	s.Deals, s.Lost, s.Penalty = len(own), progress.Rate(own).Lost, math.Round(100*s.Penalty)/100
	return s, nil
}
