package neural

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"
)

func near(a, b, tolerance float32) bool { return max(a-b, b-a) <= tolerance }

func featuresOf(values ...int) (f Features) {
	for _, value := range values {
		f.One(value, 4)
	}
	return f
}

func scoresOf(n *Net, position Features, options []Features) []float32 {
	scores := make([]float32, len(options))
	n.Scores(scores, new(Position), &position, options)
	return scores
}

func TestTheGradientMatchesFiniteDifferences(t *testing.T) {
	n := New(Shape{3, 2}, rand.New(rand.NewPCG(1, 2)))
	g := NewGradient(n)
	position, options := featuresOf(1, 3, 0, 2), []Features{featuresOf(0, 1), featuresOf(2, 1)}
	g.Add(n, &position, options, func(scores []float32) { scores[0], scores[1] = 1, -0.5 })
	loss := func() float32 {
		scores := scoresOf(n, position, options)
		return scores[0] - 0.5*scores[1]
	}
	const step, used = 1e-3, 16
	s, centre := g.slopes, loss()
	check := func(layer string, weights, slopes []row) {
		steep := 0
		for i := 0; i < len(weights)*width; i += 3 {
			weight, slope := &weights[i/width][i%width], slopes[i/width][i%width]
			was := *weight
			*weight = was + step
			right := (loss() - centre) / step
			*weight = was - step
			left := (centre - loss()) / step
			*weight = was
			// Next to a unit's kink, only one side has the slope of the point itself.
			if !near(slope, left, 2e-4) && !near(slope, right, 2e-4) && near(left, right, 2e-4) {
				t.Fatalf("%s, weight %d: slope %v, differences %v and %v", layer, i, slope, left, right)
			}
			if !near(slope, 0, 2e-3) && near(slope, left, 2e-4) {
				steep++
			}
		}
		if steep == 0 {
			t.Errorf("%s: no slope is steep enough to tell", layer)
		}
	}
	for i := range n.position {
		check("position", n.position[i][:used], s.position[i][:])
	}
	for i := range n.toOption {
		check("toOption", n.toOption[i][:], s.toOption[i][:])
	}
	for i := range n.option {
		check("option", n.option[i][:used], s.option[i][:])
		check("toHead", n.toHead[i][:], s.toHead[i][:])
	}
	check("headBias", unsafe.Slice(n.headBias, 1), []row{*s.headBias})
	check("toScore", unsafe.Slice(n.toScore, 1), []row{*s.toScore})
}

// The best option is the sum of two features modulo 4, which no linear model can learn.
func TestItLearnsAToyTask(t *testing.T) {
	n := New(Shape{2, 1}, rand.New(rand.NewPCG(3, 4)))
	g, adam := NewGradient(n), NewAdam(n)
	options := []Features{featuresOf(0), featuresOf(1), featuresOf(2), featuresOf(3)}
	for range 150 {
		for i := range 16 {
			g.Add(n, new(featuresOf(i/4, i%4)), options, func(scores []float32) { scores[(i/4+i%4)%4]-- })
		}
		adam.Step(n, g, 0.01)
	}
	for i := range 16 {
		if scores := scoresOf(n, featuresOf(i/4, i%4), options); scores[(i/4+i%4)%4] != slices.Max(scores) {
			t.Errorf("%d + %d scores %v", i/4, i%4, scores)
		}
	}
}

func TestReadRestoresWhatBytesWrote(t *testing.T) {
	n := New(Shape{3, 2}, rand.New(rand.NewPCG(5, 6)))
	n.headBias[0], n.headBias[1], n.option[1][7] = 20, -20, row{}
	const steps = 15
	file := n.Bytes(steps)
	read, err := Read(file)
	if err != nil {
		t.Fatal(err)
	}
	for i, r := range n.rows {
		for j, w := range r {
			if got := read.rows[i][j]; !near(got, w, float32(0.51*r.largest()/steps+stepUnit)) {
				t.Fatalf("row %d, weight %d is %v, want %v", i, j, got, w)
			}
		}
	}
	for _, bad := range [][]byte{nil, file[:100], file[:len(file)-1], append([]byte{9}, file[1:]...), append(file, 0, 0)} {
		if _, err := Read(bad); err == nil {
			t.Errorf("a file of %d bytes was accepted", len(bad))
		}
	}
}

func TestPruneClearsOnlyTheRowsOfInputsThatNoExampleHad(t *testing.T) {
	n := New(Shape{2, 1}, rand.New(rand.NewPCG(7, 8)))
	g, adam := NewGradient(n), NewAdam(n)
	position, options := featuresOf(1, 2), []Features{featuresOf(3)}
	adam.Prune(n)
	if n.position[0][0] == (row{}) {
		t.Fatal("a network was pruned before it had learned")
	}
	g.Add(n, &position, options, func(scores []float32) { scores[0] = 1 })
	adam.Step(n, g, 0.01)
	before := scoresOf(n, position, options)
	adam.Prune(n)
	if after := scoresOf(n, position, options); !slices.Equal(after, before) || n.position[0][0] != (row{}) || n.option[0][2] != (row{}) {
		t.Errorf("the scores went from %v to %v, and the unused rows are %v and %v", before, after, n.position[0][0], n.option[0][2])
	}
}

func FuzzRead(f *testing.F) {
	f.Add(zeroNet(Shape{1, 1}).Bytes(1))
	f.Fuzz(func(t *testing.T, file []byte) {
		if n, err := Read(file); err == nil && len(n.Bytes(127)) > len(file) {
			t.Error("a file grew when it was written again")
		}
	})
}
