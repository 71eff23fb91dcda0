package review

import (
	"context"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/policy"
)

// retrialShare of a grade's samples are drawn afresh for its retrial.
const retrialShare = 0.5

// Charge is a decision's fair grade, with what a rating counts for it.
type Charge struct {
	Decision
	Fair
	// Lost is what the best choice gains over the one made in fresh deals, in money, and may be below 0.
	// Cost would be too high on average, since the best of several noisy estimates is partly the luckiest.
	Lost float64 `json:"lost"`
	// Doublings is how many had been made before the decision.
	Doublings int `json:"doublings,omitempty"`
}

// Charge grades one decision without open cards, and tries it again where another choice seemed better.
func (d *Deal) Charge(ctx context.Context, index int, s Settings) (c Charge, err error) {
	c.Decision = d.Decisions[index]
	c.Doublings = policy.Doublings(&c.before)
	v := c.before.View(c.Seat)
	options, fitting := optionsOf(&v, c.Move)
	if c.Fair, err = fairGrade(ctx, &v, c.Move, options, fitting, s); err != nil {
		return c, err
	}
	allowance := passAllowance(&v, c.Call)
	if c.Cost <= allowance {
		return c, nil
	}
	retrial := expert.Inquiry{Options: []policy.Option{options[c.made], options[c.best]}, Deals: int(retrialShare * float64(s.Samples)), Seed: s.Seed + 1, Pause: s.Pause}
	if v.Phase() != game.PhasePlay {
		retrial.Deals *= callSamples
	}
	pair, err := expert.Appraise(ctx, &v, retrial)
	if err == nil {
		c.Lost = rounded(pair[0].Cost - pair[1].Cost - allowance)
	}
	return c, err
}
