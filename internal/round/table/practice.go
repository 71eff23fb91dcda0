package table

import (
	"schafkopf/bot"
	"schafkopf/game"
)

// PracticeView shows a game as if one person sat at a table with three bots.
// For [game.NoSeat] it is an onlooker's view, with no name made up. Names are by seat, and may be missing.
func PracticeView(g game.Game, seat int, names []string) View {
	t := Table{game: g, round: Round{Rules: g.Rules(), Chairs: [4]int{0, 1, 2, 3}, Deal: 1, Hints: true}}
	result, _ := g.Result()
	for i, payout := range result.Payout {
		p := Player{Name: botNames[(i-max(seat, 0))&3], Bot: bot.Club, Total: payout}
		switch {
		case i == seat:
			p.Name, p.Bot = "", ""
		case i < len(names) && names[i] != "":
			p.Name = names[i]
		case seat == game.NoSeat:
			p.Name = ""
		}
		t.round.Players = append(t.round.Players, p)
	}
	t.noteRecord()
	v := t.View(seat, Env{})
	v.Display.MayClaim = false
	return v
}
