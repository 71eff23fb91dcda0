package neural

import (
	"bytes"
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
	n, g := New(rand.New(rand.NewPCG(1, 2))), new(Gradient)
	position, options := featuresOf(1, 3, 0, 2), []Features{featuresOf(0, 1), featuresOf(2, 1)}
	g.Add(n, &position, options, func(scores []float32) { scores[0], scores[1] = 1, -0.5 })
	loss := func() float32 {
		scores := scoresOf(n, position, options)
		return scores[0] - 0.5*scores[1]
	}
	const step, used = 1e-3, 16
	s, centre := &g.slopes, loss()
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
	for half := range n.position {
		check("position", n.position[half][:used], s.position[half][:])
		check("toOption", n.toOption[half][:], s.toOption[half][:])
	}
	check("option", n.option[:used], s.option[:])
	check("toHead", n.toHead[:], s.toHead[:])
	check("headBias", unsafe.Slice(&n.headBias, 1), []row{s.headBias})
	check("toScore", unsafe.Slice(&n.toScore, 1), []row{s.toScore})
}

// The best option is the sum of two features modulo 4, which no linear model can learn.
func TestItLearnsAToyTask(t *testing.T) {
	n, g, adam := New(rand.New(rand.NewPCG(3, 4))), new(Gradient), new(Adam)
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
	n := New(rand.New(rand.NewPCG(5, 6)))
	n.headBias[0], n.headBias[1] = 20, -20
	file := n.Bytes()
	read, err := Read(file)
	if err != nil {
		t.Fatal(err)
	}
	for i, w := range n.all() {
		r := n.rows()[i/width]
		if got := read.all()[i]; !near(got, w, 0.51*max(slices.Max(r[:]), -slices.Min(r[:]))/steps) {
			t.Fatalf("weight %d is %v, want %v", i, got, w)
		}
	}
	if !bytes.Equal(read.Bytes(), file) {
		t.Error("writing again changes the file")
	}
	for _, bad := range [][]byte{nil, file[1:], append(file, 0, 0)} {
		if _, err := Read(bad); err == nil {
			t.Errorf("a file of %d bytes was accepted", len(bad))
		}
	}
}
