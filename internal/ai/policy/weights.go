package policy

import (
	"embed"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"sync"

	"schafkopf/game"
	"schafkopf/internal/ai/neural"
)

// Net names a network.
type Net int

// The networks.
const (
	CardNet Net = iota
	CallNet
	MisereNet
	ValueNet
	numNets
)

// File returns the name of the network's weights file.
func (n Net) File() string {
	return [...]string{"cards.bin", "calls.bin", "misere.bin", "values.bin"}[n]
}

// Shape returns the size at which the network is trained.
func (n Net) Shape() neural.Shape {
	return [...]neural.Shape{{First: 4, Second: 2}, {First: 2, Second: 1}, {First: 2, Second: 1}, {First: 6, Second: 2}}[n]
}

// NetFor returns the network that judges the decision of the seat on turn.
func NetFor(v *game.View) Net {
	if v.Phase() != game.PhasePlay {
		return CallNet
	}
	if contract, _ := v.Contract(); contract.AvoidsTricks() {
		return MisereNet
	}
	return CardNet
}

// Nets are all the networks.
type Nets [numNets]*neural.Net

//go:embed *.bin
var weights embed.FS

// Trained returns the embedded networks, which tools/train wrote. A test checks
// their layouts, so that no start of the program need compute them.
var Trained = sync.OnceValue(func() (nets Nets) {
	for n := range numNets {
		file, _ := weights.ReadFile(n.File()) // a missing file is refused as an empty one
		nets[n] = mustRead(file)
	}
	return nets
})

func mustRead(file []byte) *neural.Net {
	n, err := neural.Read(file[:max(len(file)-layoutSize, 0)])
	if err != nil {
		panic(err)
	}
	return n
}

// Layout is a checksum of the features that a network is given in fixed games. It
// changes when an input changes its meaning. A weights file ends in that of its training.
type Layout uint32

const layoutSize = 4

// Write returns the weights file of a network that was trained on this layout.
func (l Layout) Write(n *neural.Net, steps int8) []byte {
	return binary.LittleEndian.AppendUint32(n.Bytes(steps), uint32(l))
}

// Read reads a weights file, and refuses one that was trained on another layout.
func (l Layout) Read(file []byte) (*neural.Net, error) {
	end := max(len(file)-layoutSize, 0)
	n, err := neural.Read(file[:end])
	if err != nil {
		return nil, err
	}
	if trained := Layout(binary.LittleEndian.Uint32(file[end:])); trained != l {
		return nil, fmt.Errorf("the weights were trained on the feature layout %08x, but it is now %08x: train them anew", trained, l)
	}
	return n, nil
}

// Layouts returns the present layouts of the networks.
func Layouts() (layouts [numNets]Layout) {
	var j Judge
	rng := rand.New(rand.NewPCG(1, 1))
	for deal := range 1000 {
		for g := probeDeal(deal, rng); !g.Phase().Ended(); {
			if CanForecast(&g) {
				j.describeDeal(&g, new(standingOf(&g)))
				layouts[ValueNet].add(&j)
			}
			v := g.View(g.Turn())
			j.describe(&v)
			layouts[NetFor(&v)].add(&j)
			// Without a leaning to pass, hardly a deal would be a Rufspiel or a Ramsch.
			option := &j.options[rng.IntN(len(j.options))]
			if g.Phase() == game.PhaseAuction && rng.IntN(3) > 0 {
				option = &j.options[0]
			}
			if err := Take(&g, option); err != nil {
				panic(err)
			}
		}
	}
	return layouts
}

func (l *Layout) add(j *Judge) {
	if len(j.Features) > 0 {
		for _, f := range append(j.Features, j.Position) {
			*l = Layout(crc32.Update(uint32(*l), crc32.IEEETable, fmt.Append(nil, f.On())))
		}
	}
}

// probeDeal names its presets, since a new one must not change the layouts.
func probeDeal(deal int, rng *rand.Rand) game.Game {
	// The presets exist, and allow every change that is made here.
	rules, _ := game.Preset([]string{"basic", "classic", "wirtshaus", "hausrunde", "tournament", "hausrunde", "preisschafkopf", "hausrunde"}[deal%8])
	options, stock := rules.Options(), 0
	if deal%3 == 0 {
		options.Deck = 24
	}
	if deal%7 == 0 {
		options.AllPass, stock = game.AllPassStock, 40*rng.IntN(6)
	}
	rules, _ = game.NewRules(options)
	shuffled := game.Shuffle(rules, rng)
	g, _ := game.Replay(game.Record{Rules: rules, Stock: stock, Hands: shuffled.Record().Hands})
	return g
}
