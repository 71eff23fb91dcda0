package table

import (
	"schafkopf/bot"
	"schafkopf/game"
)

// PracticeView shows a game as if one person sat at a table with three bots.
// For [game.NoSeat] it is an onlooker's view, with no name made up. Names are by seat, and may be missing.
func PracticeView(g game.Game, seat int, names []string) *View {
	v := &View{Deal: 1, Evening: Evening{Number: 1, FirstDeal: 1, Hints: true, HasRoom: true}}
	result, _ := g.Result()
	for i, payout := range result.Payout {
		plate := Plate{Name: botNames[(i-max(seat, 0))&3][0], Chair: i, Bot: bot.Club, Total: payout}
		switch {
		case i == seat:
			plate.Name, plate.Bot, plate.Host = "", "", true
			v.Seat, v.You, v.Hints = &seat, &You{Status: Seated, Host: true}, true
		case i < len(names) && names[i] != "":
			plate.Name = names[i]
		case seat == game.NoSeat:
			plate.Name = ""
		}
		v.Players[i] = plate
	}
	t := Table{game: g, sitting: Sitting{Deal: 1}}
	t.showDeal(v, seat)
	v.Display.MayClaim = false
	return v
}
