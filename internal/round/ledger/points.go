package ledger

const allPoints = 120

// judged returns a game with the result that its card points give, if it has any.
func (t *realTable) judged(r Row, denied Denied) (Row, error) {
	k := t.traitsOf(r.Kind)
	if r.Points == nil || k == nil {
		return r, nil
	}
	points, needs := *r.Points, t.rules.Thresholds(k.Kind, r.Muss)
	won, schneider, draw := needs.Judge(points)
	switch {
	case !k.Points || r.Tout:
		return r, invalid("bad_points", "card points do not decide a %s", r.call())
	case points < 0 || points > allPoints:
		return r, invalid("bad_points", "card points are from 0 to %d, not %d", allPoints, points)
	case r.Won && !won, denied.Won && won, r.Draw && !draw:
		return r, invalid("points_against_won", "the declarers win with %d points, so %d contradict the result given", needs.Win, points)
	case r.Schneider && !schneider, denied.Schneider && schneider && k.Schneider:
		return r, invalid("points_against_schneider", "Schneider is %d points or more, or fewer than %d, so %d contradict schneider", needs.Schneider, needs.OutOfSchneider, points)
	case r.Schwarz && points != 0 && points != allPoints:
		return r, invalid("points_against_schwarz", "Schwarz leaves one side without a trick, so the points are 0 or %d, not %d", allPoints, points)
	}
	r.Won, r.Schneider, r.Draw = won, schneider && k.Schneider, draw
	return r, nil
}
