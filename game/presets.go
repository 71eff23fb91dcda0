package game

// presets are frozen once released, since stored games and score sheets name
// them and are priced on reading. So each spells out its own bids and prices.
var presets = []ruleData{
	{
		preset: "basic", bids: bidListOf("rufspiel", "solo", "solo-tout", "sie"),
		soloNeedsItsSuit: true, runAway: 3, allPass: AllPassRedeal,
		tariff: Tariff{Extra: 10, Rufspiel: 20, Solo: 50, Tout: 2, Sie: 4},
	},
	{
		preset: "classic", bids: bidListOf("rufspiel", "wenz", "solo", "wenz-tout", "solo-tout", "sie"),
		laufende: true, kontra: true, runAway: 3, allPass: AllPassRedeal,
		tariff: Tariff{Extra: 10, Rufspiel: 20, Solo: 50, Tout: 2, Sie: 4},
	},
	{
		preset: "wirtshaus", bids: bidListOf("rufspiel", "farbgeier", "farbwenz", "geier", "wenz", "solo",
			"farbgeier-tout", "farbwenz-tout", "geier-tout", "wenz-tout", "solo-tout", "sie"),
		laufende: true, kontra: true, knocking: true, runAway: 3, allPass: AllPassRamsch,
		tariff: Tariff{Extra: 10, Rufspiel: 20, Solo: 50, Tout: 2, Sie: 4},
	},
	{
		preset: "tournament", bids: bidListOf("rufspiel", "wenz", "solo", "wenz-tout", "solo-tout", "sie"),
		runAway: 3, allPass: AllPassMuss,
		tariff: Tariff{Extra: 1, Rufspiel: 1, Solo: 2, Tout: 3, Sie: 4},
	},
	{
		preset: "hausrunde", bids: bidListOf("rufspiel", "hochzeit", "bettel", "farbwenz", "geier", "wenz", "solo",
			"farbwenz-tout", "geier-tout", "wenz-tout", "solo-tout", "sie"),
		laufende: true, kontra: true, knocking: true, runAway: 3, allPass: AllPassRamsch,
		tariff: Tariff{Extra: 10, Rufspiel: 20, Solo: 50, Tout: 2, Sie: 4},
	},
	{
		preset: "preisschafkopf", bids: bidListOf("rufspiel", "wenz", "solo", "wenz-tout", "solo-tout", "sie"),
		laufende: true, minRun: 3, runAway: 3, allPass: AllPassKreuz,
		tariff: Tariff{Extra: 1, Rufspiel: 1, Solo: 5, Tout: 2, Sie: 4},
	},
}
