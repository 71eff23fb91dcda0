package game

// presets are frozen once released, since stored games and score sheets name
// them and are priced on reading. So each spells out its own bids and prices.
var presets = []ruleData{
	{
		preset: "basic", bids: bidSetOf("rufspiel", "solo", "solo-tout", "sie"),
		soloNeedsItsSuit: true, runAway: 3, allPass: AllPassRedeal,
		tariff: Tariff{Extra: 10, Rufspiel: 20, Solo: 50, Tout: 2, Sie: 4},
	},
	{
		preset: "classic", bids: bidSetOf("rufspiel", "wenz", "solo", "wenz-tout", "solo-tout", "sie"),
		laufende: true, kontra: true, runAway: 3, allPass: AllPassRedeal,
		tariff: Tariff{Extra: 10, Rufspiel: 20, Solo: 50, Tout: 2, Sie: 4},
	},
	{
		preset: "wirtshaus", bids: bidSetOf("rufspiel", "farbgeier", "farbwenz", "geier", "wenz", "solo",
			"farbgeier-tout", "farbwenz-tout", "geier-tout", "wenz-tout", "solo-tout", "sie"),
		laufende: true, kontra: true, knocking: true, runAway: 3, allPass: AllPassRamsch,
		tariff: Tariff{Extra: 10, Rufspiel: 20, Solo: 50, Tout: 2, Sie: 4},
	},
	{
		preset: "tournament", bids: bidSetOf("rufspiel", "wenz", "solo", "wenz-tout", "solo-tout", "sie"),
		runAway: 3, allPass: AllPassMuss,
		tariff: Tariff{Extra: 1, Rufspiel: 1, Solo: 2, Tout: 3, Sie: 4},
	},
}
