// Package game holds the rules of Schafkopf: cards, rule sets, the auction,
// the play and the scoring.
//
// A [Game] starts from [Shuffle], [New] or [Replay] and accepts only legal
// moves; each refusal is an [*Error] whose [Code] names the rule. A [View] is
// what one seat knows, and has no place for another seat's cards. Both are
// plain values: a copy is independent of its original.
//
// Seats are numbered 0 to 3 clockwise from forehand, so the dealer is seat 3.
package game
