package api

import (
	"runtime"

	"schafkopf/internal/app"
)

var (
	free     = Options{}
	ordinary = Options{Cost: Ordinary}
	creating = Options{Cost: Creating}
	keeping  = Options{Cost: Ordinary, Strict: true}
)

// Routes are all use cases but for watching a table, which each front does in its own way.
var Routes = append([]Route{
	route("GET", "/healthz", (*app.App).Health, free, "Answers 200 when ready"),
	route("GET", "/api/address", (*app.App).ViewAddress, free, "Where other people reach this server"),
	route("GET", "/api/rules", (*app.App).ListRules, free, "The presets, and the bounds of the options"),
	route("POST", "/api/rules", (*app.App).SpellOutRules, free, "Spells some rules out"),
	route("POST", "/api/rules/details", (*app.App).DescribeRules, free, "Prices some rules, after a change if one is wanted"),

	route("POST", "/api/player", (*app.App).Enrol, Options{Cost: Ordinary, Cookie: SetCookie}, "Makes the browser a player, unless it is one"),
	route("GET", "/api/player", (*app.App).ViewPlayer, ordinary, "The player's rounds and tables"),
	route("DELETE", "/api/player", (*app.App).DeletePlayer, Options{Cost: Ordinary, Cookie: ClearCookie}, "Deletes the player's data"),
	route("GET", "/api/player/data", (*app.App).ExportPlayer, creating, "All that is kept of the player"),
	route("POST", "/api/player/deals", (*app.App).AddDeals, creating, "Puts deals that were played on a device in the player's history"),
	route("GET", "/api/player/deals", (*app.App).ViewHistory, ordinary, "A page of that history, for a device to copy"),
	route("POST", "/api/player/link", (*app.App).MakeLink, ordinary, "The secret of the player's private link"),
	route("POST", "/api/player/link/owner", (*app.App).InspectLink, ordinary, "Whose a private link is"),
	route("POST", "/api/player/devices", (*app.App).AddDevice, ordinary, "Makes the browser the player of a private link"),

	route("GET", "/api/games", (*app.App).ListGames, ordinary, "A page of the player's games"),
	route("POST", "/api/games", (*app.App).AddGames, creating, "Adds games that he has played elsewhere"),
	route("DELETE", "/api/games/{game}", (*app.App).RemoveGame, ordinary, "Removes such a game"),
	route("POST", "/api/games/grades", (*app.App).GradeGames, ordinary, "Grades some of his games, in spare time"),
	route("GET", "/api/games/sitting", (*app.App).ViewSitting, ordinary, "The dearest mistakes of a sitting"),
	route("GET", "/api/games/progress", (*app.App).ViewProgress, ordinary, "His rating"),

	route("POST", "/api/tables", (*app.App).OpenTable, creating, "Opens a table"),
	route("GET", "/api/tables/{table}", (*app.App).ViewTable, free, "The caller's view"),
	route("POST", "/api/tables/{table}/seats", (*app.App).TakeSeat, ordinary, "Takes a seat, or asks for one"),
	route("POST", "/api/tables/{table}/actions", (*app.App).Act, ordinary, "Does one thing at the table"),
	route("GET", "/api/tables/{table}/hint", (*app.App).HintAtTable, ordinary, "Advice for the seat on turn"),

	route("POST", "/api/sheets", (*app.App).OpenSheet, creating, "Opens a sheet"),
	route("POST", "/api/seasons", (*app.App).ImportSeason, creating, "Opens a sheet from a season's CSV"),
	route("GET", "/api/sheets/{sheet}", (*app.App).ViewSheet, ordinary, "A round's season"),
	route("DELETE", "/api/sheets/{sheet}", (*app.App).DeleteRound, ordinary, "Deletes a round"),
	route("GET", "/api/sheets/{sheet}/version", (*app.App).SheetVersion, free, "What followers poll"),
	route("GET", "/api/sheets/{sheet}/csv", (*app.App).ExportSheet, ordinary, "The sheet for a spreadsheet"),
	route("POST", "/api/sheets/{sheet}/rows", (*app.App).SaveRow, keeping, "Adds a row"),
	route("PUT", "/api/sheets/{sheet}/rows/{row}", (*app.App).SaveRow, keeping, "Corrects or moves a row"),
	route("DELETE", "/api/sheets/{sheet}/rows/{row}", (*app.App).DeleteRow, keeping, "Deletes a row"),
	route("GET", "/api/sheets/{sheet}/rows/{row}/table", (*app.App).TableAtRow, ordinary, "The players, rules and stakes that a row met"),
	route("POST", "/api/sheets/{sheet}/rows/{row}/preview", (*app.App).PreviewRow, keeping, "Prices a correction"),
	route("POST", "/api/sheets/{sheet}/preview", (*app.App).PreviewRow, keeping, "Prices a new row"),
	route("POST", "/api/sheets/{sheet}/seating", (*app.App).ChangeSeating, keeping, "Changes the real table from now on"),
	route("POST", "/api/sheets/{sheet}/rename", (*app.App).Rename, keeping, "Mends a name"),
	route("POST", "/api/sheets/{sheet}/merge", (*app.App).Merge, keeping, "Makes two columns one"),
	route("POST", "/api/sheets/{sheet}/undo", (*app.App).Undo, keeping, "Takes back the keepers' last change that stands"),
	route("POST", "/api/sheets/{sheet}/sync", (*app.App).SyncSheet, keeping, "Carries out what was written in a device's copy, and returns what the copy lacks"),
	route("POST", "/api/sheets/{sheet}/pens", (*app.App).GivePen, keeping, "A token that shares or passes the pen"),
	route("POST", "/api/sheets/{sheet}/keepers", (*app.App).TakeUpPen, ordinary, "Takes the pen of a token up"),
	route("POST", "/api/sheets/{sheet}/column", (*app.App).ClaimColumn, ordinary, "Makes a column that has no seat the player's"),

	route("POST", "/api/practice", (*app.App).Practise, ordinary, "Plays on in a game that the caller keeps"),
	route("POST", "/api/practice/hint", (*app.App).HintInPractice, ordinary, "Advice in such a game"),
	route("POST", "/api/advice", (*app.App).Advise, ordinary, "Ranks the options of the one hand that is known"),
	route("POST", "/api/advice/position", (*app.App).ViewPosition, ordinary, "Reads such a position, and says what can come next"),
	route("GET", "/api/puzzles", (*app.App).ListPuzzles, free, "All puzzles"),
	route("GET", "/api/puzzles/{puzzle}", (*app.App).ViewPuzzle, free, "A puzzle with its solution"),
	route("POST", "/api/drills/bidding", (*app.App).DrillBidding, ordinary, "A hand to judge, with each bid's chance and money"),
	route("POST", "/api/drills/counting", (*app.App).DrillCounting, ordinary, "Tricks to watch, with their count"),
	route("POST", "/api/records", (*app.App).Import, ordinary, "Reads the games in a file"),
	route("POST", "/api/reviews", (*app.App).KeepReview, creating, "Stores a game for review"),
	route("GET", "/api/reviews/{review}", (*app.App).ViewReview, ordinary, "A stored game and its decisions"),
	stream("GET", "/api/reviews/{review}/grades", (*app.App).Grade, ordinary, "The grades, each as it is ready"),
}, append(serverRoutes(), tournamentRoutes()...)...)

// serverRoutes take a server, so the core leaves them out and is the smaller for it.
func serverRoutes() []Route {
	if runtime.GOOS == "js" {
		return nil
	}
	return []Route{
		route("POST", "/api/tables/{table}/standings", (*app.App).Standings, ordinary, "The standings of the daily deals"),
		route("GET", "/api/daily", (*app.App).ViewDay, ordinary, "The server's day, and the player's streak"),
		route("POST", "/api/daily", (*app.App).OpenDaily, creating, "Opens a table for today's deals"),

		route("GET", "/api/public/tables", (*app.App).ListOpenTables, ordinary, "The open tables that have a free seat"),
		route("POST", "/api/public/seats", (*app.App).PlayNow, creating, "Seats the player at an open table"),
		route("GET", "/api/public/leaderboard", (*app.App).ViewLeaderboard, ordinary, "The leaderboard"),
		route("PUT", "/api/public/leaderboard/me", (*app.App).JoinLeaderboard, creating, "Opts in to it"),
		route("DELETE", "/api/public/leaderboard/me", (*app.App).LeaveLeaderboard, ordinary, "Opts out"),
	}
}

// DeviceRoutes are served by the core alone. The page carries what they return to the server, and its answers back.
var DeviceRoutes = []Route{
	route("GET", "/api/device/deals", (*app.App).UnsentDeals, free, "The next deals for the server"),
	route("POST", "/api/device/deals", (*app.App).NoteReceipt, free, "Notes the server's answer to them"),
	route("POST", "/api/device/history", (*app.App).CopyHistory, free, "Copies a page of the server's history"),
	route("POST", "/api/device/sheets", (*app.App).OpenCopy, free, "Opens a sheet that the server gets later"),
	route("DELETE", "/api/device/sheets/{sheet}", (*app.App).DropCopy, free, "Deletes the copy of a sheet"),
	route("GET", "/api/device/sheets/{sheet}/outbox", (*app.App).Outbox, free, "What the server may lack of a sheet"),
	route("POST", "/api/device/sheets/{sheet}/outbox", (*app.App).Receive, free, "Notes the server's answer to that"),
	route("POST", "/api/device/sheets/{sheet}/decision", (*app.App).Decide, free, "Ends a clash"),
}
