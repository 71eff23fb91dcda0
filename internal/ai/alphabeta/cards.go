package alphabeta

import "math/bits"

// The search sees cards as slots, the bits of a uint32: the trumps first, then
// each side suit, always the strongest card in the lowest bit. So of two cards
// that may take a trick, the smaller number does.

// none stands for no card. As the largest number it is weaker than every card.
const none = ^uint32(0)

func slot(card uint32) int { return bits.TrailingZeros64(uint64(card)|1<<32) & 31 }

func lowest(cards uint32) uint32 { return cards & -cards }

// strongest is lowest, but none for no cards.
func strongest(cards uint32) uint32 { return lowest(cards) | (min(cards, 1) - 1) }

// above returns the slots that are stronger than all of the cards.
func above(cards uint32) uint32 { return ^cards & (cards - 1) }

// count counts the cards in the lowest 14 slots: trumps, or a side suit shifted down.
// A table beats bits.OnesCount here, whose test for the processor's feature spills the registers.
func count(cards uint32) int { return int(counts[cards&127] + counts[cards>>7&127]) }

var counts = func() (all [256]uint8) {
	for i := range all {
		all[i] = uint8(bits.OnesCount(uint(i)))
	}
	return all
}()

// few counts up to three cards.
func few(cards uint32) int {
	second := cards & (cards - 1)
	return bit(cards != 0) + bit(second != 0) + bit(second&(second-1) != 0)
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func highest(cards uint32) int { return (bits.Len64(uint64(cards)<<1|1) - 2) & 31 }
