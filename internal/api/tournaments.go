package api

import (
	"runtime"

	"schafkopf/internal/app"
)

// tournamentRoutes take a server, so the core leaves them out. What a hall full of phones reads is cached, and so free.
func tournamentRoutes() []Route {
	if runtime.GOOS == "js" {
		return nil
	}
	const one = "/api/tournaments/{tournament}"
	// These write to the sheet of every table: a new name stands on each.
	onAllTables := Options{Cost: Creating, Strict: true}
	return []Route{
		route("POST", "/api/entrants", (*app.App).ReadEntrants, ordinary, "Reads a list of entrants, and saves nothing"),
		route("POST", "/api/tournaments", (*app.App).OpenTournament, creating, "Opens a tournament"),
		route("GET", one, (*app.App).ViewTournament, free, "The ranking and the seating"),
		route("PUT", one, (*app.App).ChangeTournament, onAllTables, "Changes a tournament's settings"),
		route("DELETE", one, (*app.App).DeleteTournament, ordinary, "Deletes a tournament with its sheets"),
		route("GET", one+"/version", (*app.App).TournamentVersion, free, "What followers poll"),
		route("GET", one+"/desk", (*app.App).ViewDesk, ordinary, "The tournament as its organiser sees it"),
		route("GET", one+"/csv", (*app.App).ExportTournament, ordinary, "The ranking for a spreadsheet"),
		route("POST", one+"/organisers", (*app.App).Organise, ordinary, "Makes the player who shows the token an organiser, or gives an organiser a token"),
		route("POST", one+"/rounds", (*app.App).DrawRound, onAllTables, "Draws the next round, or the last one again"),
		route("POST", one+"/rounds/{round}/pens", (*app.App).GiveTablePens, ordinary, "A round's tables with their keepers' tokens"),
		route("PUT", one+"/rounds/{round}/tables/{table}/totals", (*app.App).TypeTotals, keeping, "Enters a table's totals from paper"),
		route("DELETE", one+"/rounds/{round}/tables/{table}/totals", (*app.App).DeleteTotals, keeping, "Lets the table's sheet count again"),
		route("POST", one+"/entrants", (*app.App).AddEntrants, keeping, "Adds entrants or latecomers"),
		route("PUT", one+"/entrants/{entrant}", (*app.App).ChangeEntrant, keeping, "Mends a name, or notes that an entrant has dropped out or is back"),
		route("POST", one+"/entrants/{entrant}/substitute", (*app.App).Substitute, keeping, "Gives an entrant's number, seat and points to another person"),
		route("POST", one+"/penalties", (*app.App).Penalise, keeping, "Takes points off an entrant"),
		route("DELETE", one+"/penalties/{penalty}", (*app.App).LiftPenalty, keeping, "Lifts a penalty"),

		route("GET", one+"/entry", (*app.App).ViewEntry, ordinary, "The caller's start number and table in an online tournament"),
		route("POST", one+"/entry", (*app.App).EnterTournament, keeping, "Enters the caller, under a free name of the list or a new one"),
		route("DELETE", one+"/entry", (*app.App).Withdraw, ordinary, "Takes the caller out of the later draws"),
		route("GET", one+"/rounds/{round}/entrants/{entrant}", (*app.App).CompareDeals, ordinary, "An entrant's duplicate deals beside the others', once the round is over"),
		route("GET", one+"/rounds/{round}/tables/{table}/deals/{deal}", (*app.App).ViewDuplicateDeal, ordinary, "A duplicate deal as one table played it, once the round is over"),
	}
}
